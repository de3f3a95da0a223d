//! A game's events, kept small: each table is one object, which the events and the game share.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rummicore::bag::Bag;
use rummicore::game::{Event, EventKind, Game, Logged, Millis, Origins, Place};
use rummicore::table::Table;
use rummicore::tile::Tile;

use super::arguments::seconds;
use crate::enums::StrEnum;
use crate::errors::InvalidPosition;
use crate::table::PyTable;
use crate::tile::PyTile;

pub struct Entry {
    pub kind: EventKind,
    pub seat: u8,
    pub revision: u32,
    pub time: Millis,
    pub before: Py<PyTable>,
    pub after: Py<PyTable>,
    pub drawn: Box<[Tile]>,
}

impl Entry {
    fn copy(&self, py: Python<'_>) -> Self {
        let (before, after) = (self.before.clone_ref(py), self.after.clone_ref(py));
        Self { before, after, drawn: self.drawn.clone(), ..*self }
    }

    pub fn as_logged(&self) -> Logged<'_> {
        let (before, after) = (self.before.get().as_table(), self.after.get().as_table());
        Logged { kind: self.kind, seat: self.seat, before, after, drawn: &self.drawn }
    }

    /// The fields of an `Event`, as `viewer` may see them.
    pub fn fields<'py>(
        &self,
        py: Python<'py>,
        viewer: Option<u8>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        static KIND: StrEnum<{ EventKind::ALL.len() }> = StrEnum::new("EventKind");
        let Self { kind, seat, revision, time, before, after, drawn } = self;
        let seen = PyTile::tuple(py, kind.drawn_tiles(*seat, drawn, viewer))?;
        let kind = KIND.member(py, *kind as usize, kind.name())?;
        (kind, seat, revision, seconds(*time), before, after, drawn.len(), seen).into_pyobject(py)
    }
}

pub struct Log {
    pub entries: Vec<Entry>,
    /// The game's table now.
    pub table: Py<PyTable>,
}

impl Log {
    pub fn starting_at(py: Python<'_>, game: &Game) -> PyResult<Self> {
        Ok(Self { entries: Vec::new(), table: Py::new(py, PyTable::from(game.table()))? })
    }

    pub fn copy(&self, py: Python<'_>) -> Self {
        Self { entries: self.since(py, 0), table: self.table.clone_ref(py) }
    }

    /// Making a `Table` runs no Python code: the collector does not track it.
    pub fn record(&mut self, py: Python<'_>, event: &Event, table: Table<'_>) -> PyResult<Entry> {
        let before = self.table.clone_ref(py);
        if event.kind == EventKind::Play || before.get().as_table() != table {
            self.table = Py::new(py, PyTable::from(table))?;
        }
        let Event { kind, seat, revision, time, .. } = *event;
        let (after, drawn) = (self.table.clone_ref(py), event.drawn_tiles(Some(seat)).into());
        let entry = Entry { kind, seat, revision, time, before, after, drawn };
        self.entries.push(entry.copy(py));
        Ok(entry)
    }

    pub fn since(&self, py: Python<'_>, revision: u32) -> Vec<Entry> {
        let start = self.entries.partition_point(|entry| entry.revision <= revision);
        self.entries[start..].iter().map(|entry| entry.copy(py)).collect()
    }
}

/// The tiles that `after` has and `before` lacks, sorted.
#[pyfunction]
pub fn played<'py>(
    py: Python<'py>,
    before: &PyTable,
    after: &PyTable,
) -> PyResult<Bound<'py, PyTuple>> {
    let played = Bag::from(after.as_table()).without(&before.as_table().into());
    PyTile::tuple(py, &played.iter().collect::<Vec<_>>())
}

type Origin<'py> = (Bound<'py, PyTile>, Option<(u8, u8)>, (u8, u8));

/// For each tile of `after`: the tile, its place in `before` or None, and its place in `after`.
#[pyfunction]
pub fn origins<'py>(
    py: Python<'py>,
    before: &PyTable,
    after: &PyTable,
) -> PyResult<Vec<Origin<'py>>> {
    let origins = Origins::of(before.as_table(), after.as_table())
        .ok_or_else(|| InvalidPosition::new_err("the table is larger than any game's"))?;
    let pair = |place: Place| (place.row, place.index);
    origins
        .iter()
        .map(|(tile, old, new)| Ok((PyTile::of(py, tile)?, old.map(pair), pair(new))))
        .collect()
}
