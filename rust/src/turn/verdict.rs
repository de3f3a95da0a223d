//! The details of a verdict, each worked out only when it is asked for.

use core::fmt;

use super::{Opening, Reason, Turn, check};
use crate::bag::Bag;
use crate::meld::{self, Fault};
use crate::rules::Rules;
use crate::tile::Tile;
use crate::wording::{Listed, plural};

/// A judged play. It displays as a message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<'a> {
    rules: &'a Rules,
    turn: Turn<'a>,
    reason: Reason,
}

impl<'a> Verdict<'a> {
    /// Judges a play.
    pub fn of(rules: &'a Rules, turn: Turn<'a>) -> Self {
        Self { rules, turn, reason: check(rules, &turn) }
    }

    /// The first rule that the play breaks, or [`Reason::Ok`].
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The tiles that the new table has and the old one lacks.
    pub fn played(&self) -> Bag {
        Bag::from(self.turn.after).without(&self.turn.before.into())
    }

    /// For [`Reason::InvalidMeld`]: the first such row of `after`, counting the empty rows too.
    pub fn invalid_meld(&self) -> Option<(usize, Fault<'a>)> {
        if self.reason != Reason::InvalidMeld {
            return None;
        }
        let mut rows = self.turn.after.rows().enumerate().filter(|(_, row)| !row.is_empty());
        rows.find_map(|(index, row)| Some((index, meld::read(self.rules, row).err()?)))
    }

    /// What an opening is worth, if it is legal or only too low.
    pub fn points(&self) -> Option<u16> {
        match self.opening()? {
            Opening::Worth(points) => Some(points),
            Opening::Touches(_) => None,
        }
    }

    /// Visits the tiles at fault: a meld as it was laid, and other tiles sorted.
    pub fn for_each_tile(&self, visit: impl FnMut(Tile)) {
        match self.meld_at_fault() {
            Some(meld) => meld.iter().copied().for_each(visit),
            None => self.loose_at_fault().iter().for_each(visit),
        }
    }

    fn opening(&self) -> Option<Opening<'a>> {
        let judged =
            matches!(self.reason, Reason::Ok | Reason::OpeningTouchesTable | Reason::OpeningTooLow);
        (judged && !self.turn.opened)
            .then(|| Opening::of(self.rules, self.turn.before, self.turn.after))
    }

    fn meld_at_fault(&self) -> Option<&'a [Tile]> {
        match self.opening() {
            Some(Opening::Touches(old)) => Some(old),
            _ => self.invalid_meld().map(|(_, fault)| fault.meld()),
        }
    }

    fn loose_at_fault(&self) -> Bag {
        let Turn { before, after, .. } = self.turn;
        match self.reason {
            Reason::ImpossiblePosition => self.at_hand().without(&Bag::whole_box(self.rules)),
            Reason::TableTileMissing => Bag::from(before).without(&after.into()),
            Reason::TileNotInRack => Bag::from(after).without(&self.at_hand()),
            Reason::OpeningTooLow => self.played(),
            _ => Bag::new(),
        }
    }

    fn at_hand(&self) -> Bag {
        self.turn.before.tiles().chain(self.turn.rack.iter().copied()).collect()
    }
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loose = self.loose_at_fault();
        let tiles = Listed(loose.iter());
        match self.reason {
            Reason::Ok => write!(f, "legal: played {}", Listed(self.played().iter())),
            Reason::ImpossiblePosition => {
                let at_hand = self.turn.before.tiles().chain(self.turn.rack.iter().copied());
                Surplus::among(self.rules, at_hand).map_or(Ok(()), |surplus| surplus.fmt(f))
            }
            Reason::TableTileMissing => write!(f, "{tiles} must stay on the table"),
            Reason::TileNotInRack => {
                write!(f, "{tiles} {} not in the rack", plural(loose.len(), "is", "are"))
            }
            Reason::NothingPlayed => f.write_str("no tile from the rack was played"),
            Reason::InvalidMeld => self.invalid_meld().map_or(Ok(()), |(_, fault)| fault.fmt(f)),
            Reason::OpeningTouchesTable => {
                let old = Listed(self.meld_at_fault().unwrap_or_default().iter().copied());
                write!(f, "an opening must leave the table as it is, this changes {old}")
            }
            Reason::OpeningTooLow => {
                let (needed, points) = (self.rules.opening_points(), self.points().unwrap_or(0));
                write!(f, "an opening needs {needed} points, this has {points}")
            }
            Reason::Malformed => f.write_str("the turn could not be read"),
        }
    }
}

/// A tile of which a position holds more copies than the box. It displays as a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surplus {
    /// The tile.
    pub tile: Tile,
    /// Its copies in the position.
    pub found: usize,
    /// Its copies in the box.
    pub in_box: u8,
}

impl Surplus {
    /// The first such tile, in sorted order.
    pub fn among(rules: &Rules, tiles: impl Iterator<Item = Tile> + Clone) -> Option<Self> {
        let bag: Bag = tiles.clone().collect();
        let tile = bag.iter().find(|&tile| bag.count(tile) > rules.copies_of(tile))?;
        let found = tiles.filter(|&other| other == tile).count();
        Some(Self { tile, found, in_box: rules.copies_of(tile) })
    }
}

impl fmt::Display for Surplus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { tile, in_box: 0, .. } => write!(f, "the box has no {tile}"),
            Self { tile, found, in_box } => {
                write!(f, "there are {found} of {tile}, and the box has only {in_box}")
            }
        }
    }
}

impl core::error::Error for Surplus {}
