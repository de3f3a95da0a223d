//! The sizes that the search is compiled for. Known sizes unroll its loops.

use bytemuck::Pod;

use super::prices::Lanes;
use super::runs::{self, MAX_COPIES, MAX_OPEN, Runs};
use crate::rules::Rules;

pub trait Shape: Copy {
    /// The most colours.
    const COLORS: usize;
    /// The most choices that a colour has at one number.
    const WIDTH: usize;
    /// The bits that a colour takes in the key of a failure.
    const STRENGTH_BITS: usize;
    /// `[[Lanes; WIDTH]; COLORS]`.
    type Choices: Pod;

    fn colors(self) -> usize;
    fn copies(self) -> usize;
    fn min_meld(self) -> usize;

    /// Whether every joker must be accounted for, rather than only be enough.
    fn exact(self) -> bool;

    /// The most runs of one colour, and the most groups, at one number.
    fn depth(self) -> usize;

    #[inline(always)]
    fn runs(self) -> &'static [Runs] {
        runs::table(self.min_meld())
    }

    /// How many states have no more runs open than there are copies.
    #[inline(always)]
    fn states(self) -> usize {
        runs::count(self.min_meld(), self.copies())
    }
}

/// The relaxed search for four colours, melds of three and `WIDTH - 1` copies.
#[derive(Clone, Copy)]
pub struct Usual<const WIDTH: usize>;

impl<const WIDTH: usize> Usual<WIDTH> {
    pub fn suits(self, rules: &Rules) -> bool {
        let sizes = [rules.colors(), rules.min_meld(), rules.copies()].map(usize::from);
        sizes == [self.colors(), self.min_meld(), self.copies()]
    }
}

impl<const WIDTH: usize> Shape for Usual<WIDTH> {
    const COLORS: usize = 4;
    const WIDTH: usize = WIDTH;
    const STRENGTH_BITS: usize = runs::strength_bits(3, WIDTH - 1);
    type Choices = [[Lanes; WIDTH]; 4];

    fn colors(self) -> usize {
        4
    }

    fn copies(self) -> usize {
        WIDTH - 1
    }

    fn min_meld(self) -> usize {
        3
    }

    fn exact(self) -> bool {
        false
    }

    fn depth(self) -> usize {
        WIDTH - 1
    }
}

/// Either search, for any rules.
#[derive(Clone, Copy)]
pub struct Any<'a> {
    pub rules: &'a Rules,
    /// For the exact search, how many jokers there are.
    pub exact_jokers: Option<u8>,
}

impl Shape for Any<'_> {
    const COLORS: usize = 8;
    const WIDTH: usize = MAX_OPEN + 1;
    const STRENGTH_BITS: usize = runs::strength_bits(4, MAX_COPIES);
    type Choices = [[Lanes; MAX_OPEN + 1]; 8];

    fn colors(self) -> usize {
        self.rules.colors().into()
    }

    fn copies(self) -> usize {
        self.rules.copies().into()
    }

    fn min_meld(self) -> usize {
        self.rules.min_meld().into()
    }

    fn exact(self) -> bool {
        self.exact_jokers.is_some()
    }

    fn depth(self) -> usize {
        self.copies() + usize::from(self.exact_jokers.unwrap_or(0))
    }
}
