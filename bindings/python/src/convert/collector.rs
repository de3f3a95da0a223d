//! Walks lists and other iterables of tiles, within the limits.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyMapping, PyMemoryView, PyString, PyTuple};
use rummicore::notation::{self, MAX_TEXT_BYTES};
use rummicore::table::{BREAK, BytesError, MAX_TABLE_BYTES};
use rummicore::tile::{self, Tile};

use super::{as_string, text, too_much_text};
use crate::errors::{self, NotationError, TooLarge};
use crate::meld::PyMeld;
use crate::tile::PyTile;

const TABLE: &str = "a table must be text, a Table or a list of melds";
const MELD: &str = "a meld must be text, a Meld or a list of tiles";
const TILES: &str = "tiles must be text or a list of tiles";
const TILE: &str = "a tile must be text or a Tile";

type Buffer = [u8; MAX_TABLE_BYTES];

pub struct Collector<'a> {
    out: &'a mut Buffer,
    len: usize,
    text_bytes: usize,
    /// Items that gave no tile. Counting them ends an endless supply.
    blanks: usize,
}

impl<'a> Collector<'a> {
    fn run(
        out: &'a mut Buffer,
        walk: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<&'a [u8]> {
        let mut collector = Self { out, len: 0, text_bytes: 0, blanks: 0 };
        walk(&mut collector)?;
        Ok(&collector.out[..collector.len])
    }

    /// Rows, with a break between them. A flat list with a `Tile` in it can only be one row.
    pub fn table(value: &Bound<'_, PyAny>, out: &'a mut Buffer) -> PyResult<&'a [u8]> {
        Self::run(out, |this| {
            let (mut rows, mut lone_tiles, mut is_flat) = (0, 0, false);
            for_each_item(value, TABLE, |row| {
                if rows > 0 {
                    this.push(BREAK)?;
                }
                let start = this.len;
                rows += 1;
                if let Ok(tile) = row.cast_exact::<PyTile>() {
                    (lone_tiles, is_flat) = (lone_tiles + 1, true);
                    return this.push(tile.get().0.byte());
                }
                this.add_meld(row)?;
                lone_tiles += usize::from(this.len == start + 1 && as_string(row).is_some());
                Ok(())
            })?;
            if is_flat && lone_tiles < rows {
                return Err(PyTypeError::new_err(
                    "a table must hold melds, not a Tile among them: put it in a list",
                ));
            } else if is_flat {
                (0..rows).for_each(|index| this.out[index] = this.out[2 * index]);
                this.len = rows;
            } else if rows > 1 && lone_tiles == rows {
                return Err(NotationError::new_err(format!(
                    "{} may be one meld or {rows} rows of one tile: put each meld in its own list",
                    errors::quoted(value)
                )));
            }
            Ok(())
        })
    }

    /// One row, alone or as all that a table holds.
    pub fn meld(value: &Bound<'_, PyAny>, out: &'a mut Buffer) -> PyResult<&'a [u8]> {
        Self::run(out, |this| {
            if let Some(string) = as_string(value) {
                return this.add_text(string, Rows::One);
            }
            let (mut rows, mut has_loose_tiles) = (0, false);
            for_each_item(value, MELD, |item| {
                let start = this.len;
                if this.add_leaf(item, Rows::One)? {
                    has_loose_tiles |= this.len > start;
                } else {
                    this.count_blank()?;
                    this.add_list(item, TILE, Rows::One)?;
                    rows += usize::from(this.len > start);
                }
                Ok(())
            })?;
            match rows + usize::from(has_loose_tiles) {
                0 | 1 => Ok(()),
                melds => Err(several_melds(value, melds)),
            }
        })
    }

    /// A tile, tiles, or rows of them run together.
    pub fn tiles(value: &Bound<'_, PyAny>, out: &'a mut Buffer) -> PyResult<&'a [u8]> {
        Self::run(out, |this| {
            if this.add_leaf(value, Rows::Any)? {
                return Ok(());
            }
            for_each_item(value, TILES, |item| {
                if this.add_leaf(item, Rows::Any)? {
                    return Ok(());
                }
                this.count_blank()?;
                this.add_list(item, TILE, Rows::Any)
            })
        })
    }

    #[inline]
    fn add_meld(&mut self, row: &Bound<'_, PyAny>) -> PyResult<()> {
        if row.is_exact_instance_of::<PyList>() {
            self.add_list(row, MELD, Rows::One)
        } else if let Ok(meld) = row.cast_exact::<PyMeld>() {
            self.extend(meld.get().tiles())
        } else if let Some(string) = as_string(row) {
            self.add_text(string, Rows::One)
        } else {
            self.add_list(row, MELD, Rows::One)
        }
    }

    #[inline]
    fn add_list(&mut self, list: &Bound<'_, PyAny>, expectation: &str, rows: Rows) -> PyResult<()> {
        for_each_item(list, expectation, |item| {
            if self.add_leaf(item, rows)? { Ok(()) } else { Err(no_tile(item)) }
        })
    }

    /// Adds a `Tile` or text, and tells whether the item was one.
    #[inline(always)]
    fn add_leaf(&mut self, item: &Bound<'_, PyAny>, rows: Rows) -> PyResult<bool> {
        if let Ok(string) = item.cast_exact::<PyString>() {
            self.add_text(string, rows)?;
        } else if let Ok(tile) = item.cast_exact::<PyTile>() {
            self.push(tile.get().0.byte())?;
        } else if let Ok(string) = item.cast::<PyString>() {
            self.add_text(string, rows)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    #[inline(always)]
    fn add_text(&mut self, string: &Bound<'_, PyString>, rows: Rows) -> PyResult<()> {
        let text = text(string)?;
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(too_much_text());
        }
        if text.len() <= "r13".len()
            && let Ok(tile) = notation::read_tile(text)
        {
            return self.push(tile.byte());
        }
        self.add_notation(string, text, rows)
    }

    fn add_notation(&mut self, string: &Bound<'_, PyAny>, text: &str, rows: Rows) -> PyResult<()> {
        let mut buffer: Buffer = [0; _];
        let table = notation::read_table(text, &mut buffer).map_err(errors::from_notation)?;
        let mut melds = 0;
        for meld in table.melds() {
            self.extend(meld)?;
            melds += 1;
        }
        match (melds, rows) {
            (0, _) => self.count_blank(),
            (1, _) | (_, Rows::Any) => Ok(()),
            (_, Rows::One) => Err(several_melds(string, melds)),
        }
    }

    fn count_blank(&mut self) -> PyResult<()> {
        self.blanks += 1;
        if self.blanks > MAX_TABLE_BYTES { Err(too_many()) } else { Ok(()) }
    }

    #[inline]
    fn push(&mut self, byte: u8) -> PyResult<()> {
        *self.out.get_mut(self.len).ok_or_else(too_many)? = byte;
        self.len += 1;
        Ok(())
    }

    fn extend(&mut self, tiles: &[Tile]) -> PyResult<()> {
        let room = self.out.get_mut(self.len..self.len + tiles.len()).ok_or_else(too_many)?;
        room.copy_from_slice(tile::as_bytes(tiles));
        self.len += tiles.len();
        Ok(())
    }
}

/// How many melds a piece of text may hold.
#[derive(Clone, Copy)]
enum Rows {
    One,
    Any,
}

#[inline(always)]
fn for_each_item<'py>(
    value: &Bound<'py, PyAny>,
    expectation: &str,
    mut visit: impl FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    if let Ok(list) = value.cast_exact::<PyList>() {
        list.iter().try_for_each(|item| visit(&item))
    } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        tuple.iter_borrowed().try_for_each(|item| visit(&item))
    } else {
        for_each_other(value, expectation, &mut visit)
    }
}

fn for_each_other<'py>(
    value: &Bound<'py, PyAny>,
    expectation: &str,
    visit: &mut dyn FnMut(&Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    // These can be iterated, but not for tiles: a Counter would lose its counts.
    if value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>()
        || value.cast::<PyMapping>().is_ok()
    {
        return Err(errors::wrong_type(expectation, value));
    }
    match value.try_iter() {
        Ok(mut items) => items.try_for_each(|item| visit(&item?)),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(errors::wrong_type(expectation, value))
        }
        Err(error) => Err(error),
    }
}

#[cold]
fn no_tile(item: &Bound<'_, PyAny>) -> PyErr {
    if item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>() {
        TooLarge::new_err("lists are nested too deep: a table holds melds, and a meld holds tiles")
    } else {
        errors::wrong_type(TILE, item)
    }
}

#[cold]
fn several_melds(value: &Bound<'_, PyAny>, melds: usize) -> PyErr {
    let quoted = errors::quoted(value);
    NotationError::new_err(format!("{quoted} holds {melds} melds where one is expected"))
}

#[cold]
fn too_many() -> PyErr {
    errors::from_bytes(BytesError::TooLarge)
}
