//! The sizes that the search is compiled for.

use bytemuck::Pod;

use super::prices::Lanes;
use super::runs::{self, MAX_COPIES, MAX_OPEN, Runs};
use crate::rules::Rules;

pub trait Shape: Copy {
    /// Whether the sizes are known when compiling, and so equal the constants below.
    const FIXED: bool;
    /// The most colours.
    const COLORS: usize;
    /// The most values that the cover of a tile, or the count of groups, can take.
    const WIDTH: usize;
    /// The most states that have no more runs open than there are copies.
    const STATES: usize;
    /// The bits that a colour takes in the key of a failure.
    const STRENGTH_BITS: usize;
    /// `[[Lanes; WIDTH]; COLORS]`.
    type Grid: Pod;

    fn colors(self) -> usize;
    fn copies(self) -> usize;
    fn min_meld(self) -> usize;
    fn states(self) -> usize;

    /// Whether every joker must be accounted for, rather than only be enough.
    fn exact(self) -> bool;

    /// One more than the most runs of one colour, and the most groups, at one number.
    fn width(self) -> usize;

    #[inline(always)]
    fn runs(self) -> &'static [Runs] {
        runs::table(self.min_meld())
    }
}

/// A loop over `0..$count` that is written out for a fixed shape, whose count is `S::$most`.
/// Its table lookups then fold away, which the optimiser does not dare on its own.
macro_rules! unrolled {
    (for $index:ident in $count:expr, $shape:ident::$most:ident => $body:block) => {{
        #[allow(unused_mut)]
        let mut body = $crate::solver::shape::identity(#[inline(always)] |$index: usize| $body);
        if $shape::FIXED {
            const { assert!(!$shape::FIXED || $shape::$most <= 21) };
            unrolled!(@calls body, $shape::$most, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
        } else {
            (0..$count).for_each(body);
        }
    }};
    (@calls $body:ident, $most:expr, $($index:literal)*) => {
        $(if const { $index < $most } { $body($index); })*
    };
}
pub(super) use unrolled;

/// A closure takes an attribute only as an argument.
#[inline(always)]
pub fn identity<F: FnMut(usize)>(body: F) -> F {
    body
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
    const FIXED: bool = true;
    const COLORS: usize = 4;
    const WIDTH: usize = WIDTH;
    const STATES: usize = runs::count(3, WIDTH - 1);
    const STRENGTH_BITS: usize = runs::strength_bits(3, WIDTH - 1);
    type Grid = [[Lanes; WIDTH]; 4];

    fn colors(self) -> usize {
        Self::COLORS
    }

    fn copies(self) -> usize {
        WIDTH - 1
    }

    fn min_meld(self) -> usize {
        3
    }

    fn states(self) -> usize {
        Self::STATES
    }

    fn exact(self) -> bool {
        false
    }

    fn width(self) -> usize {
        WIDTH
    }
}

/// Either search, for any rules with at most so many colours and choices.
#[derive(Clone, Copy)]
pub struct Any<const COLORS: usize = 8, const WIDTH: usize = { MAX_OPEN + 1 }> {
    colors: u8,
    copies: u8,
    min_meld: u8,
    states: u8,
    width: u8,
    exact: bool,
}

impl Any {
    pub fn relaxed(rules: &Rules) -> Self {
        let (colors, copies, min_meld) = (rules.colors(), rules.copies(), rules.min_meld());
        let states = runs::count(min_meld.into(), copies.into()) as u8;
        Self { colors, copies, min_meld, states, width: copies + 1, exact: false }
    }

    pub fn exact(rules: &Rules, jokers: u8) -> Self {
        Self { width: rules.copies() + jokers + 1, exact: true, ..Self::relaxed(rules) }
    }

    /// The same with grids that just hold the standard box. There are two on the stack for each
    /// number, and a microcontroller has no room for the largest.
    pub fn compact(self) -> Option<Any<4, 5>> {
        let Self { colors, copies, min_meld, states, width, exact } = self;
        (colors <= 4 && width <= 5).then_some(Any {
            colors,
            copies,
            min_meld,
            states,
            width,
            exact,
        })
    }
}

impl<const COLORS: usize, const WIDTH: usize> Shape for Any<COLORS, WIDTH> {
    const FIXED: bool = false;
    const COLORS: usize = COLORS;
    const WIDTH: usize = WIDTH;
    const STATES: usize = runs::count(4, MAX_COPIES);
    const STRENGTH_BITS: usize = runs::strength_bits(4, MAX_COPIES);
    type Grid = [[Lanes; WIDTH]; COLORS];

    fn colors(self) -> usize {
        self.colors.into()
    }

    fn copies(self) -> usize {
        self.copies.into()
    }

    fn min_meld(self) -> usize {
        self.min_meld.into()
    }

    fn states(self) -> usize {
        self.states.into()
    }

    fn exact(self) -> bool {
        self.exact
    }

    fn width(self) -> usize {
        self.width.into()
    }
}
