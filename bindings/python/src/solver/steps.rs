//! The core's steps as the package's `Step`s.

use pyo3::prelude::*;
use rummicore::game::Place;
use rummicore::steps::Steps;
use rummicore::table::Table;

use crate::tile::PyTile;

/// The steps of a legal play.
pub fn between<'py>(
    py: Python<'py>,
    before: Table<'_>,
    after: Table<'_>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("rummicore")?.getattr("Step")?;
    let pair = |place: Place| (place.row, place.index);
    let (mut steps, mut made) = (Steps::between(before, after), Vec::new());
    while let Some(step) = steps.as_mut().and_then(Steps::next_step) {
        let (kind, tiles) = (step.kind.name(), PyTile::tuple(py, step.tiles)?);
        let (source, target) = (step.source.map(pair), pair(step.target));
        made.push(class.call1((kind, tiles, source, target, step.to_string()))?);
    }
    Ok(made)
}
