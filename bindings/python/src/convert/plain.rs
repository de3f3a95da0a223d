//! A shortcut for a list or tuple in which every item is one tile.
//!
//! Under the stable ABI every step is a call into Python, reference counts included. Borrowing
//! the items halves the calls.

#![allow(unsafe_code)]

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyString, PyTuple};
use rummicore::notation;
use rummicore::tile::Tile;

use crate::tile::PyTile;

/// Writes the tiles to `out`, and gives their number. `None` for any other value, or no room.
#[inline]
pub fn tiles(value: &Bound<'_, PyAny>, out: &mut [u8]) -> Option<usize> {
    if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        fill(out, tuple.iter_borrowed().map(|item| tile(&item)))
    } else {
        let list = value.cast_exact::<PyList>().ok()?;
        with_critical_section(list, || {
            let tile_at = |index| {
                // SAFETY: the list keeps the item alive. No other thread can change the list, and
                // no Python code runs, unless `tile` fails, which ends the loop.
                let item = unsafe {
                    Borrowed::from_ptr_or_err(list.py(), ffi::PyList_GetItem(list.as_ptr(), index))
                };
                tile(&*item.ok()?)
            };
            fill(out, (0..list.len() as isize).map(tile_at))
        })
    }
}

#[inline(always)]
fn fill(out: &mut [u8], tiles: impl ExactSizeIterator<Item = Option<Tile>>) -> Option<usize> {
    let out = out.get_mut(..tiles.len())?;
    for (byte, tile) in out.iter_mut().zip(tiles) {
        *byte = tile?.byte();
    }
    Some(out.len())
}

#[inline(always)]
fn tile(item: &Bound<'_, PyAny>) -> Option<Tile> {
    if let Ok(tile) = item.cast_exact::<PyTile>() {
        return Some(tile.get().0);
    }
    let string = item.cast_exact::<PyString>().ok()?;
    if string.code_point_len().ok()? > "r13".len() {
        return None;
    }
    notation::read_tile(string.to_str().ok()?).ok()
}
