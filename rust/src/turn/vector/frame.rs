//! A turn in rows of fixed size, padded with breaks, so that no loop needs a ragged end.

use super::lanes::{Avx2, Lanes};
use crate::table::{BREAK, Table};
use crate::tile::{self, Tile};
use crate::turn::Turn;

/// One bit of a `u128` for each place.
pub(super) const TABLE_PLACES: usize = 128;

const RACK_PLACES: usize = 64;

pub(super) type TableRow = Row<TABLE_PLACES>;

pub(crate) struct Frame {
    pub before: TableRow,
    pub rack: Row<RACK_PLACES>,
    pub after: TableRow,
    pub opened: bool,
}

impl Frame {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { before: Row::EMPTY, rack: Row::EMPTY, after: Row::EMPTY, opened: false }
    }

    /// Copies a turn into a new frame, if it fits.
    #[inline(always)]
    pub(super) fn set(&mut self, turn: &Turn<'_>) -> Option<()> {
        self.opened = turn.opened;
        self.before.set(turn.before.as_bytes())?;
        self.rack.set(tile::as_bytes(turn.rack))?;
        self.after.set(turn.after.as_bytes())
    }
}

/// Fewer than `N` unchecked bytes, then at least one break.
#[repr(align(32))]
pub(crate) struct Row<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Row<N> {
    const EMPTY: Self = Self { bytes: [BREAK; N], len: 0 };

    /// Keeps the first `len` bytes of a window, if they fit.
    #[inline(always)]
    pub fn fill(&mut self, window: [u8; N], len: usize) -> Option<()> {
        const KEEP: &[u8] = [[0xFF; TABLE_PLACES], [0; TABLE_PLACES]].as_flattened();
        self.len = (len < N).then_some(len)?;
        let keep = &KEEP[TABLE_PLACES - len..][..N];
        for place in 0..N {
            self.bytes[place] = window[place] & keep[place];
        }
        Some(())
    }

    #[inline(always)]
    fn set(&mut self, bytes: &[u8]) -> Option<()> {
        self.len = (bytes.len() < N).then_some(bytes.len())?;
        self.bytes[..bytes.len()].copy_from_slice(bytes);
        Some(())
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn padded(&self) -> &[u8; N] {
        &self.bytes
    }
}

impl TableRow {
    /// The 32 places from `32 * index`.
    #[inline(always)]
    pub(super) fn quarter(&self, cpu: Avx2, index: usize) -> Lanes {
        cpu.load(&self.bytes[32 * index..])
    }

    /// A bit for each place that is not a break.
    #[inline(always)]
    pub(super) fn tiles(&self, cpu: Avx2) -> u128 {
        !self.places_of(cpu, BREAK)
    }

    #[inline(always)]
    pub(super) fn places_of(&self, cpu: Avx2, byte: u8) -> u128 {
        let mut places = 0;
        for index in 0..4 {
            places |=
                u128::from(self.quarter(cpu, index).equals(cpu.splat(byte)).bits()) << (32 * index);
        }
        places
    }

    /// The meld that the break at `end` closes, in a row whose bytes have been checked.
    #[inline(always)]
    pub(super) fn meld_before(&self, end: u32, tiles: u128) -> &[Tile] {
        let len = (tiles << (u128::BITS - end)).leading_ones();
        tile::from_checked_bytes(&self.bytes[(end - len) as usize..end as usize])
    }

    /// For a row whose bytes have been checked.
    #[inline(always)]
    pub(super) fn as_table(&self) -> Table<'_> {
        Table::from_checked_bytes(&self.bytes[..self.len])
    }
}
