//! Why tiles form no meld, in words for a player.

use core::fmt;

use super::Outline;
use crate::rules::Rules;
use crate::tile::Tile;
use crate::wording::{Listed, plural};

/// What is wrong with an invalid meld. The numbers are fixed: the C ABI uses them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Problem {
    /// It has fewer than `min_meld` tiles.
    TooShort = 1,
    /// It is longer than the box has colours, or numbers.
    TooLong = 2,
    /// It has a tile of a kind that the box lacks.
    NotInBox = 3,
    /// It has neither one number nor one colour.
    Mixed = 4,
    /// A group has a colour twice.
    RepeatedColor = 5,
    /// A run has a number twice.
    RepeatedNumber = 6,
    /// A run lacks more tiles than it has jokers.
    Gap = 7,
    /// Under `strict_order`, a run is laid neither rising nor falling.
    OutOfOrder = 8,
}

impl Problem {
    /// Every problem, by its number.
    pub const ALL: [Self; 8] = [
        Self::TooShort,
        Self::TooLong,
        Self::NotInBox,
        Self::Mixed,
        Self::RepeatedColor,
        Self::RepeatedNumber,
        Self::Gap,
        Self::OutOfOrder,
    ];

    /// The problem's name in every language binding.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TooShort => "too_short",
            Self::TooLong => "too_long",
            Self::NotInBox => "not_in_box",
            Self::Mixed => "mixed",
            Self::RepeatedColor => "repeated_color",
            Self::RepeatedNumber => "repeated_number",
            Self::Gap => "gap",
            Self::OutOfOrder => "out_of_order",
        }
    }
}

/// An invalid meld. It displays as a message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    rules: &'a Rules,
    meld: &'a [Tile],
    outline: Outline,
}

impl<'a> Fault<'a> {
    pub(super) fn of(rules: &'a Rules, meld: &'a [Tile]) -> Self {
        Self { rules, meld, outline: Outline::of(meld) }
    }

    /// The meld's tiles.
    pub fn meld(&self) -> &'a [Tile] {
        self.meld
    }

    /// What is wrong with them.
    pub fn problem(&self) -> Problem {
        let Self { rules, outline, .. } = *self;
        let repeats = |mask: u32| mask.count_ones() < outline.numbered;
        if !outline.is_from_box(rules) {
            Problem::NotInBox
        } else if !outline.is_long_enough(rules) {
            Problem::TooShort
        } else if outline.is_run(rules) {
            Problem::OutOfOrder
        } else if outline.has_one_number() {
            if repeats(outline.colors) { Problem::RepeatedColor } else { Problem::TooLong }
        } else if !outline.has_one_color() {
            Problem::Mixed
        } else if repeats(outline.numbers) {
            Problem::RepeatedNumber
        } else if outline.span() > outline.len {
            Problem::Gap
        } else {
            Problem::TooLong
        }
    }

    /// The first numbered tile that the meld has twice.
    fn repeated(&self) -> Tile {
        let meld = self.meld;
        let repeats =
            |&index: &usize| !meld[index].is_joker() && meld[..index].contains(&meld[index]);
        (0..meld.len()).find(repeats).map_or(Tile::JOKER, |index| meld[index])
    }

    fn write_gap(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outline { numbers, numbered, len, .. } = self.outline;
        let (lowest, span) = (self.outline.lowest(), self.outline.span() as u8);
        let missing = (lowest..lowest + span)
            .filter(|number| numbers >> number & 1 == 0)
            .map(|number| Tile::numbered(self.outline.color(), number));
        let count = missing.clone().count();
        let widest_hole = (lowest..lowest + span).map(|from| (numbers >> from).trailing_zeros());
        if span == self.rules.numbers() && widest_hole.max() == Some(count as u32) && count > 2 {
            return write!(f, "1 does not follow {span}");
        }
        write!(f, "{} {} missing", Listed(missing), plural(count, "is", "are"))?;
        match len - numbered {
            0 => Ok(()),
            1 => f.write_str(", and the joker fills only one"),
            jokers => write!(f, ", and the jokers fill only {jokers}"),
        }
    }
}

impl fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, meld, outline } = *self;
        let tiles = Listed(meld.iter().copied());
        let (numbers, colors, min_meld) = (rules.numbers(), rules.colors(), rules.min_meld());
        match self.problem() {
            Problem::TooShort if meld.is_empty() => write!(f, "a meld needs {min_meld} tiles"),
            Problem::TooShort => write!(f, "{tiles} is too short: a meld needs {min_meld} tiles"),
            Problem::TooLong if outline.colors.count_ones() > 1 => {
                write!(f, "{tiles} is too long: a group has at most {colors} tiles")
            }
            Problem::TooLong if !outline.has_one_number() => {
                write!(f, "{tiles} is too long: a run has at most {numbers} tiles")
            }
            Problem::TooLong => {
                write!(f, "{tiles} is too long: a meld has at most {} tiles", numbers.max(colors))
            }
            Problem::NotInBox => {
                let foreign = meld.iter().copied().filter(|&tile| rules.copies_of(tile) == 0);
                write!(f, "{tiles} is not a meld: the box has no {}", Listed(foreign))
            }
            Problem::Mixed => {
                write!(f, "{tiles} is not a meld: a run has one colour, and a group one number")
            }
            Problem::RepeatedColor => {
                let color = self.repeated().color().map_or("a colour", |color| color.name());
                write!(f, "{tiles} is not a group: {color} is repeated ({})", self.repeated())
            }
            Problem::RepeatedNumber => {
                write!(f, "{tiles} is not a run: {} is repeated", self.repeated())
            }
            Problem::Gap => {
                write!(f, "{tiles} is not a run: ")?;
                self.write_gap(f)
            }
            Problem::OutOfOrder => write!(
                f,
                "{tiles} is out of order: lay a run rising or falling, each joker in its place"
            ),
        }
    }
}

impl core::error::Error for Fault<'_> {}
