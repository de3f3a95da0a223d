//! Every form that callers may give a table, tiles or rules in, as the core's types.
//!
//! The package's own objects are borrowed, and other forms are read into a [`Scratch`] on the
//! stack. The way back is `PyTable::from`, `PyTile::of` and `PyTile::tuple`.

mod collector;
mod items;
mod plain;

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString, PyTuple};
use rummicore::notation::{self, MAX_TEXT_BYTES};
use rummicore::rules::Rules;
use rummicore::table::{MAX_TABLE_BYTES, Table, tiles_from_bytes};
use rummicore::tile::{self, Tile};
use rummicore::turn::Turn;

use self::collector::Collector;
pub use self::items::Records;
use crate::errors::{self, InvalidValue, NotationError, TooLarge};
use crate::meld::PyMeld;
use crate::rules::PyRules;
use crate::table::PyTable;
use crate::tile::PyTile;

/// Room for one table or rack. It costs nothing until it is used.
pub struct Scratch {
    /// Tried first, because clearing the larger room takes as long as checking a turn.
    small: Room<{ plain::ROOM }>,
    large: Room<MAX_TABLE_BYTES>,
}

impl Scratch {
    #[inline]
    pub const fn new() -> Self {
        Self { small: Room(None), large: Room(None) }
    }
}

struct Room<const N: usize>(Option<[u8; N]>);

impl<const N: usize> Room<N> {
    #[inline]
    fn bytes(&mut self) -> &mut [u8; N] {
        self.0.insert([0; _])
    }
}

/// A table. The empty rows of a list stay, so that a row's index is the caller's own.
#[inline(always)]
pub fn table<'a>(value: &'a Bound<'_, PyAny>, scratch: &'a mut Scratch) -> PyResult<Table<'a>> {
    if let Ok(table) = value.cast_exact::<PyTable>() {
        Ok(table.get().as_table())
    } else {
        read_table(value, scratch)
    }
}

fn read_table<'a>(value: &'a Bound<'_, PyAny>, scratch: &'a mut Scratch) -> PyResult<Table<'a>> {
    if let Some(string) = as_string(value) {
        read_text(string, scratch, notation::read_table)
    } else if let Ok(meld) = value.cast_exact::<PyMeld>() {
        Table::from_bytes(tile::as_bytes(meld.get().tiles())).map_err(errors::from_bytes)
    } else {
        let small = scratch.small.bytes();
        if let Some(len) = plain::table(value, small) {
            return Ok(Table::from_checked_bytes(&small[..len]));
        }
        Table::from_bytes(Collector::table(value, scratch.large.bytes())?)
            .map_err(errors::from_bytes)
    }
}

/// A rack or other loose tiles. Rows are run together.
#[inline]
pub fn tiles<'a>(value: &'a Bound<'_, PyAny>, scratch: &'a mut Scratch) -> PyResult<&'a [Tile]> {
    rack(value, scratch).map(|(tiles, _)| tiles)
}

/// Also tells whether the value is sure to read the same again.
#[inline(always)]
fn rack<'a>(value: &'a Bound<'_, PyAny>, scratch: &'a mut Scratch) -> PyResult<(&'a [Tile], bool)> {
    let is_tuple = value.is_exact_instance_of::<PyTuple>();
    if let Ok(meld) = value.cast_exact::<PyMeld>() {
        return Ok((meld.get().tiles(), true));
    } else if !is_tuple && let Some(string) = as_string(value) {
        return Ok((read_text(string, scratch, notation::read_tiles)?, is_frozen(value)));
    }
    let small = scratch.small.bytes();
    if let Some(len) = plain::tiles(value, small) {
        return Ok((tile::from_checked_bytes(&small[..len]), is_tuple));
    }
    let bytes = Collector::tiles(value, scratch.large.bytes())?;
    Ok((tiles_from_bytes(bytes).map_err(errors::from_bytes)?, false))
}

/// A turn, and whether its old table, rack and new table are sure to read the same again.
#[inline(always)]
pub fn turn<'a>(
    [before, held, after]: [&'a Bound<'_, PyAny>; 3],
    opened: bool,
    [first, second, third]: &'a mut [Scratch; 3],
) -> PyResult<(Turn<'a>, bool)> {
    let (old, (rack, frozen), new) =
        (table(before, first)?, rack(held, second)?, table(after, third)?);
    let frozen = frozen && is_frozen(before) && is_frozen(after);
    Ok((Turn { before: old, rack, after: new, opened }, frozen))
}

#[inline(always)]
fn is_frozen(value: &Bound<'_, PyAny>) -> bool {
    value.is_exact_instance_of::<PyTable>() || value.is_exact_instance_of::<PyString>()
}

#[inline]
fn read_text<'a, T>(
    string: &'a Bound<'_, PyString>,
    scratch: &'a mut Scratch,
    read: impl Fn(&'a str, &'a mut [u8]) -> Result<T, notation::NotationError<'a>>,
) -> PyResult<T> {
    let (text, Scratch { small, large }) = (text(string)?, scratch);
    match read(text, small.bytes()) {
        Err(error) if error.is_too_large() => read(text, large.bytes()),
        result => result,
    }
    .map_err(errors::from_notation)
}

/// The tiles of one row, valid or not. Several rows are an error.
pub fn meld<'a>(value: &'a Bound<'_, PyAny>, scratch: &'a mut Scratch) -> PyResult<&'a [Tile]> {
    if let Ok(meld) = value.cast_exact::<PyMeld>() {
        Ok(meld.get().tiles())
    } else {
        tiles_from_bytes(Collector::meld(value, scratch.large.bytes())?).map_err(errors::from_bytes)
    }
}

/// Exactly one tile.
pub fn tile(value: &Bound<'_, PyAny>) -> PyResult<Tile> {
    if let Ok(tile) = value.cast_exact::<PyTile>() {
        Ok(tile.get().0)
    } else if let Some(string) = as_string(value) {
        notation::read_tile(text(string)?).map_err(errors::from_notation)
    } else {
        Err(errors::wrong_type("a tile must be text or a Tile", value))
    }
}

/// The `rules` keyword, declared as `rules: Option<&Bound<'_, PyRules>>` with a default of `None`.
#[inline]
pub fn rules<'a>(value: Option<&'a Bound<'_, PyRules>>) -> &'a Rules {
    value.map_or(&Rules::STANDARD, |rules| &rules.get().0)
}

/// `True` or `False`, Python's or NumPy's. `name` is the argument's, for the error.
#[inline]
pub fn flag(name: &str, value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.extract().map_err(|_| errors::wrong_type(&format!("{name} must be True or False"), value))
}

/// A whole number from `least` up. One too large for 64 bits is as good as the largest that fits.
pub fn count(name: &str, least: u64, value: &Bound<'_, PyAny>) -> PyResult<u64> {
    let wrong_type = || errors::wrong_type(&format!("{name} must be an integer"), value);
    match value.extract::<u64>() {
        _ if value.is_instance_of::<PyBool>() => Err(wrong_type()),
        Ok(count) if count >= least => Ok(count),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => Err(wrong_type()),
        Err(_) if value.gt(0)? => Ok(u64::MAX),
        _ => Err(InvalidValue::new_err(format!(
            "{name} must be at least {least}, not {}",
            errors::quoted(value)
        ))),
    }
}

#[inline]
fn as_string<'a, 'py>(value: &'a Bound<'py, PyAny>) -> Option<&'a Bound<'py, PyString>> {
    // Under the stable ABI the test for a subclass is a call, and the exact test is not.
    value.cast_exact().ok().or_else(|| value.cast().ok())
}

/// Notation as UTF-8, borrowed from the string.
#[inline]
fn text<'a>(string: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    // Checked first, because Python would encode the whole of a huge string, and keep the copy.
    if string.code_point_len()? > MAX_TEXT_BYTES {
        return Err(too_much_text());
    }
    string.to_str().map_err(|_| {
        let quoted = errors::quoted(string);
        NotationError::new_err(format!("{quoted} holds a lone surrogate, which is no character"))
    })
}

#[cold]
fn too_much_text() -> PyErr {
    TooLarge::new_err(format!("a table or rack is at most {MAX_TEXT_BYTES} bytes of text"))
}
