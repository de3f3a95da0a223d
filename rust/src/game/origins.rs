//! Where each tile of a new table came from, so that a display can move it there.

use crate::table::Table;
use crate::tile::{MAX_BOX, MAX_NUMBER, Tile};

/// A place on a table, both numbers from 0. Empty rows are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The meld.
    pub row: u8,
    /// The tile within it.
    pub index: u8,
}

const UNMATCHED: u8 = u8::MAX;

/// A pairing of a new table's tiles with an old one's.
///
/// Copies of a tile are alike, so many pairings are true. This one keeps whole melds whole, and
/// then keeps together as many tiles as it can.
pub struct Origins<'a> {
    before: Table<'a>,
    after: Table<'a>,
    /// For each tile of the new table, as laid: which of the old table's it is.
    sources: [u8; MAX_BOX],
    /// A bit for each tile of the old table that has been paired.
    taken: [u8; 32],
}

/// A meld, and how many tiles of its table come before it.
#[derive(Clone, Copy)]
struct Row<'a> {
    start: usize,
    tiles: &'a [Tile],
}

fn rows(table: Table<'_>) -> impl Iterator<Item = Row<'_>> {
    table.melds().scan(0, |next, tiles| {
        let start = core::mem::replace(next, *next + tiles.len());
        Some(Row { start, tiles })
    })
}

impl<'a> Origins<'a> {
    /// Pairs the tiles of two tables, unless one has more tiles than any box or a row longer
    /// than any meld.
    pub fn of(before: Table<'a>, after: Table<'a>) -> Option<Self> {
        let mut longest = 0;
        for row in rows(before).chain(rows(after)) {
            longest = longest.max(row.tiles.len());
            if row.start + row.tiles.len() > MAX_BOX || longest > MAX_NUMBER.into() {
                return None;
            }
        }
        let mut origins = Self { before, after, sources: [UNMATCHED; _], taken: [0; _] };
        for (old, new) in rows(before).zip(rows(after)).filter(|(old, new)| old.tiles == new.tiles)
        {
            origins.pair(old, new, 1);
        }
        origins.pair_all(|old, new| if old == new { old } else { usize::MAX });
        (1..=longest).rev().for_each(|least| origins.pair_all(|_, _| least));
        Some(origins)
    }

    /// Each tile of the new table as laid: the tile, its old place or `None` for one from the
    /// rack, and its new place.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Option<Place>, Place)> {
        self.after.tiles().zip(&self.sources).enumerate().filter_map(|(nth, (tile, &source))| {
            Some((tile, place(self.before, source.into()), place(self.after, nth)?))
        })
    }

    /// Tries every old meld with every new one; `least` is asked with their lengths.
    fn pair_all(&mut self, least: impl Fn(usize, usize) -> usize) {
        for new in rows(self.after) {
            if self.sources[new.start..][..new.tiles.len()].contains(&UNMATCHED) {
                for old in rows(self.before) {
                    self.pair(old, new, least(old.tiles.len(), new.tiles.len()));
                }
            }
        }
    }

    /// Pairs the free tiles that two melds share, if there are at `least` so many.
    fn pair(&mut self, old: Row<'_>, new: Row<'_>, least: usize) {
        if least > old.tiles.len().min(new.tiles.len()) {
            return;
        }
        let mut found = [UNMATCHED; MAX_NUMBER as usize];
        let (mut taken, mut count) = (self.taken, 0);
        let sources = &mut self.sources[new.start..][..new.tiles.len()];
        for ((slot, &source), tile) in found.iter_mut().zip(&*sources).zip(new.tiles) {
            let mut twins = (old.start..).zip(old.tiles).filter(|&(_, twin)| twin == tile);
            *slot = source;
            if source == UNMATCHED
                && let Some((nth, _)) = twins.find(|(nth, _)| taken[nth / 8] >> (nth % 8) & 1 == 0)
            {
                taken[nth / 8] |= 1 << (nth % 8);
                (*slot, count) = (nth as u8, count + 1);
            }
        }
        if count >= least {
            sources.copy_from_slice(&found[..sources.len()]);
            self.taken = taken;
        }
    }
}

fn place(table: Table<'_>, nth: usize) -> Option<Place> {
    let (row, meld) = rows(table).enumerate().find(|(_, row)| nth < row.start + row.tiles.len())?;
    Some(Place { row: row as u8, index: (nth - meld.start) as u8 })
}
