//! Telling the melds that a play left alone from those that it laid.

use crate::meld::{self, Outline};
use crate::rules::Rules;
use crate::table::{MAX_TILES, Table};
use crate::tile::Tile;

/// A play, taken as a player's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening<'a> {
    /// This old meld no longer stands with exactly its tiles.
    Touches(&'a [Tile]),
    /// Every old meld stands, and the valid new ones are worth this many points.
    Worth(u16),
}

impl<'a> Opening<'a> {
    /// Compares the table after a play with the table before it.
    pub fn of(rules: &Rules, before: Table<'a>, after: Table<'_>) -> Self {
        let mut standing = Standing::on(rules, after);
        match before.melds().find(|old| !standing.claim(old)) {
            Some(old) => Self::Touches(old),
            None => {
                Self::Worth(standing.unclaimed().map(|(_, new)| meld::points(rules, new)).sum())
            }
        }
    }
}

/// How many melds of `before` stand in `after`, a valid table, with exactly their tiles.
pub fn kept_melds(rules: &Rules, before: Table<'_>, after: Table<'_>) -> usize {
    let mut standing = Standing::on(rules, after);
    before.melds().filter(|old| standing.claim(old)).count()
}

/// The melds of a new table, and which of them are old ones.
struct Standing<'a> {
    rules: &'a Rules,
    table: Table<'a>,
    claimed: [u32; MAX_TILES / 32],
}

impl<'a> Standing<'a> {
    fn on(rules: &'a Rules, table: Table<'a>) -> Self {
        Self { rules, table, claimed: [0; _] }
    }

    fn unclaimed(&self) -> impl Iterator<Item = (usize, &'a [Tile])> {
        let melds = self.table.melds().enumerate();
        melds.filter(|(index, _)| self.claimed[index / 32] >> (index % 32) & 1 == 0)
    }

    /// Of melds with the same tiles this takes the lowest reading, so the highest counts as new.
    fn claim(&mut self, old: &[Tile]) -> bool {
        let outline = Outline::of(old);
        let twins = self
            .unclaimed()
            .filter(|(_, new)| new.len() == old.len() && Outline::of(new) == outline);
        let Some((index, _)) = twins.min_by_key(|(_, new)| meld::points(self.rules, new)) else {
            return false;
        };
        self.claimed[index / 32] |= 1 << (index % 32);
        true
    }
}
