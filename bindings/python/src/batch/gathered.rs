//! Turns read from Python, kept end to end so that none needs memory of its own.

use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};
use rummicore::table::Table;
use rummicore::turn::Turn;
use rummicore::{packed, tile};

use crate::convert::{self, Scratch};

const SHAPE: &str = "a turn must be (before, rack, after, opened)";

#[derive(Default)]
pub struct Gathered {
    bytes: Vec<u8>,
    /// The lengths of each turn's three parts, and `opened`. `None` for a malformed turn.
    heads: Vec<Option<([u16; 3], bool)>>,
}

impl Gathered {
    /// Adds a turn, or nothing if it cannot be read.
    pub fn push(&mut self, turn: &Bound<'_, PyAny>) -> PyResult<()> {
        let [before, rack, after, opened] = fields(turn)?;
        let (mut old, mut held, mut new) = (Scratch::new(), Scratch::new(), Scratch::new());
        let parts = [
            convert::table(&before, &mut old)?.as_bytes(),
            tile::as_bytes(convert::tiles(&rack, &mut held)?),
            convert::table(&after, &mut new)?.as_bytes(),
        ];
        let opened = convert::flag("opened", &opened)?;
        let room = self.bytes.try_reserve(parts.iter().map(|part| part.len()).sum());
        room.and(self.heads.try_reserve(1)).map_err(|_| PyMemoryError::new_err(()))?;
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        self.heads.push(Some((parts.map(|part| part.len() as u16), opened)));
        Ok(())
    }

    pub fn push_malformed(&mut self) {
        self.heads.push(None);
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.heads.clear();
    }

    pub fn packed_size(&self) -> usize {
        packed::size(self.heads.len(), self.bytes.len())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<Turn<'_>>> + Send {
        let mut rest = &self.bytes[..];
        self.heads.iter().map(move |&head| {
            let (lens, opened) = head?;
            let [before, rack, after] = lens.map(|len| rest.split_off(..usize::from(len)));
            Some(Turn {
                before: Table::from_checked_bytes(before?),
                rack: tile::from_checked_bytes(rack?),
                after: Table::from_checked_bytes(after?),
                opened,
            })
        })
    }
}

fn fields<'py>(turn: &Bound<'py, PyAny>) -> PyResult<[Bound<'py, PyAny>; 4]> {
    if let Ok(tuple) = turn.cast_exact::<PyTuple>() {
        exactly_four(tuple.iter().map(Ok))
    } else if let Ok(list) = turn.cast_exact::<PyList>() {
        exactly_four(list.iter().map(Ok))
    } else {
        exactly_four(super::iterate(turn, SHAPE)?)
    }
}

fn exactly_four<T>(mut items: impl Iterator<Item = PyResult<T>>) -> PyResult<[T; 4]> {
    let mut next = || items.next().transpose();
    match [next()?, next()?, next()?, next()?, next()?] {
        [Some(before), Some(rack), Some(after), Some(opened), None] => {
            Ok([before, rack, after, opened])
        }
        [.., None] => Err(PyTypeError::new_err(format!("{SHAPE}, and this has fewer items"))),
        _ => Err(PyTypeError::new_err(format!("{SHAPE}, and this has more items"))),
    }
}
