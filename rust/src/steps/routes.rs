//! Where each tile lies, and where it is bound.

use core::ops::Range;

use super::likeness::{MAX_ROW, in_order, pairs, shared};
use crate::game::Place;
use crate::table::Table;
use crate::tile::{MAX_BOX, Tile};

/// The row of the tiles that are still to be played. An old table leaves it free, as a play adds
/// at least one tile.
pub const RACK: u8 = u8::MAX;

const MAX_ROWS: usize = MAX_BOX / 2;

/// The most old rows that can be left empty ahead of a new one.
const MAX_GAPS: usize = 31;

/// The goal of a tile that has none yet.
const NOWHERE: Place = Place { row: RACK, index: 0 };

/// Every tile of the new table, sorted by the row that it lies in now.
#[derive(Clone)]
pub struct Board {
    len: usize,
    tiles: [Tile; MAX_BOX],
    rows: [u8; MAX_BOX],
    goals: [Place; MAX_BOX],
    /// Whether a tile is in its row for good. Such tiles are in their final order.
    settled: [bool; MAX_BOX],
}

impl Board {
    pub fn route(before: Table<'_>, after: Table<'_>) -> Option<Self> {
        let size = after.tiles().count();
        let fits = size <= MAX_BOX && after.melds().all(|meld| meld.len() <= MAX_ROW);
        if !fits || after.melds().count() > MAX_ROWS || before.tiles().count() > size {
            return None;
        }
        let mut board = Self {
            len: 0,
            tiles: [Tile::JOKER; _],
            rows: [RACK; _],
            goals: [NOWHERE; _],
            settled: [false; _],
        };
        for (meld, row) in before.melds().zip(0..RACK) {
            meld.iter().for_each(|&tile| board.push(tile, row, NOWHERE));
        }
        let homes = board.homes(after);
        // By new meld, a bit for each place that no tile is bound for yet.
        let mut open = [0u32; MAX_ROWS];
        for ((meld, &row), open) in after.melds().zip(&homes).zip(&mut open) {
            *open = ((1 << meld.len()) - 1) & !board.settle(row, meld);
        }
        // Long stretches first, as each takes one step whatever its length.
        let mut least = MAX_ROW;
        while least > 0 {
            let melds = after.melds().zip(&homes).zip(&mut open);
            let longest =
                melds.map(|((meld, &row), open)| board.send(meld, row, open, least)).max();
            least = longest.unwrap_or(0);
        }
        if board.goals[..board.len].contains(&NOWHERE) {
            return None;
        }
        for ((meld, &row), open) in after.melds().zip(&homes).zip(open) {
            for (&tile, index) in meld.iter().zip(0..).filter(|(_, index)| open >> index & 1 == 1) {
                board.push(tile, RACK, Place { row, index });
            }
        }
        Some(board)
    }

    fn push(&mut self, tile: Tile, row: u8, goal: Place) {
        (self.tiles[self.len], self.rows[self.len], self.goals[self.len]) = (tile, row, goal);
        self.len += 1;
    }

    /// Rising rows for the new melds, in which as much as possible lies already.
    fn homes(&self, after: Table<'_>) -> [u8; MAX_ROWS] {
        // The best score so far with at most so many gaps, and by meld, where a gap raised it.
        let (mut scores, mut raised) = ([0u16; MAX_GAPS + 1], [0u32; MAX_ROWS]);
        for (nth, meld) in after.melds().enumerate() {
            for gaps in 0..=MAX_GAPS {
                let old = self.tiles(self.span((nth + gaps) as u8));
                scores[gaps] += u16::from(shared(old, meld)) + if old == meld { 64 } else { 0 };
                if gaps == 0 || scores[gaps] > scores[gaps - 1] {
                    raised[nth] |= 1 << gaps;
                } else {
                    scores[gaps] = scores[gaps - 1];
                }
            }
        }
        let (mut homes, mut gaps) = ([0; MAX_ROWS], MAX_GAPS);
        for nth in (0..after.melds().count()).rev() {
            gaps = (raised[nth] & u32::MAX >> (MAX_GAPS - gaps)).ilog2() as usize;
            homes[nth] = (nth + gaps) as u8;
        }
        homes
    }

    /// Leaves in `row` the tiles of `meld` that can stay as they lie, and gives their places.
    fn settle(&mut self, row: u8, meld: &[Tile]) -> u32 {
        let span = self.span(row);
        let old = &self.tiles[span.clone()];
        let places = in_order(old, meld);
        for (tile, index) in pairs(old, meld).filter(|(_, index)| places >> index & 1 == 1) {
            self.goals[span.start + tile] = Place { row, index: index as u8 };
            self.settled[span.start + tile] = true;
        }
        places
    }

    /// Sends each stretch of `least` tiles that fits open places of `meld`, which is bound for
    /// `row`. Gives the length of the longest shorter stretch that it saw.
    fn send(&mut self, meld: &[Tile], row: u8, open: &mut u32, least: usize) -> usize {
        let mut longest = 0;
        for place in 0..meld.len() {
            for start in 0..self.len {
                if *open >> place & 1 == 0 {
                    break;
                }
                let fits = |&(tile, index): &(usize, usize)| {
                    self.tiles[tile] == meld[index]
                        && self.goals[tile] == NOWHERE
                        && self.rows[tile] == self.rows[start]
                        && *open >> index & 1 == 1
                };
                let stretch = (start..self.len).zip(place..meld.len());
                let count = stretch.clone().take_while(fits).count();
                if count < least {
                    longest = longest.max(count);
                    continue;
                }
                for (tile, index) in stretch.take(count) {
                    self.goals[tile] = Place { row, index: index as u8 };
                    *open ^= 1 << index;
                }
            }
        }
        longest
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn tiles(&self, span: Range<usize>) -> &[Tile] {
        &self.tiles[span]
    }

    pub fn row_of(&self, tile: usize) -> u8 {
        self.rows[tile]
    }

    pub fn goal(&self, tile: usize) -> Place {
        self.goals[tile]
    }

    pub fn is_settled(&self, tile: usize) -> bool {
        self.settled[tile]
    }

    /// The tiles that lie in a row.
    pub fn span(&self, row: u8) -> Range<usize> {
        let rows = &self.rows[..self.len];
        rows.partition_point(|&other| other < row)..rows.partition_point(|&other| other <= row)
    }

    /// An empty row that no tile is bound for.
    pub fn spare_row(&self) -> Option<u8> {
        let is_wanted = |row| self.goals[..self.len].iter().any(|goal| goal.row == row);
        (0..RACK).find(|&row| self.span(row).is_empty() && !is_wanted(row))
    }

    /// Moves `count` tiles to `target`, for good unless it only `parks` them.
    pub fn shift(&mut self, start: usize, count: usize, target: Place, parks: bool) {
        let lifted_ahead = if self.rows[start] < target.row { count } else { 0 };
        let to = self.span(target.row).start - lifted_ahead + usize::from(target.index);
        self.rows[start..][..count].fill(target.row);
        self.settled[start..][..count].fill(!parks);
        let span = start.min(to)..start.max(to) + count;
        let by = if start < to { count } else { start - to };
        self.tiles[span.clone()].rotate_left(by);
        self.rows[span.clone()].rotate_left(by);
        self.goals[span.clone()].rotate_left(by);
        self.settled[span].rotate_left(by);
    }
}
