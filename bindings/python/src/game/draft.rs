//! The rules behind `Draft`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rummicore::draft;

use crate::convert::{self, Scratch};
use crate::rules::PyRules;
use crate::table::PyTable;
use crate::tile::PyTile;

#[pyfunction]
pub fn tidy<'py>(row: &Bound<'py, PyAny>, rules: &PyRules) -> PyResult<Bound<'py, PyTuple>> {
    let mut tiles = convert::meld(row, &mut Scratch::new())?.to_vec();
    draft::tidy(&rules.0, &mut tiles);
    PyTile::tuple(row.py(), &tiles)
}

#[pyfunction]
pub fn sort_by_number<'py>(rack: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    let mut tiles = convert::tiles(rack, &mut Scratch::new())?.to_vec();
    draft::sort_by_number(&mut tiles);
    PyTile::tuple(rack.py(), &tiles)
}

#[pyfunction]
pub fn opening_points(before: &PyTable, after: &PyTable, rules: &PyRules) -> u16 {
    draft::opening_points(&rules.0, before.as_table(), after.as_table())
}
