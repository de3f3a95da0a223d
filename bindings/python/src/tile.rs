//! `Tile` and `parse_tiles`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple, PyType};
use rummicore::tile::Tile;

use crate::convert::{self, Scratch};

/// A numbered tile or a joker: `Tile("r7")`, `Tile("J")`.
///
/// Tiles sort by colour, then number, with jokers last. `str` gives the notation.
#[pyclass(name = "Tile", module = "rummicore", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyTile(pub Tile);

impl PyTile {
    /// The one Python object for this tile.
    #[inline]
    pub fn of(py: Python<'_>, tile: Tile) -> PyResult<Bound<'_, Self>> {
        static OBJECTS: [PyOnceLock<Py<PyTile>>; 256] = [const { PyOnceLock::new() }; _];
        let slot = &OBJECTS[usize::from(tile.byte())];
        Ok(slot.get_or_try_init(py, || Py::new(py, Self(tile)))?.bind(py).clone())
    }

    /// A `tuple[Tile, ...]`.
    pub fn tuple<'py>(py: Python<'py>, tiles: &[Tile]) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, tiles.iter().copied().map(Shared))
    }
}

/// Converts to the tile's one object.
struct Shared(Tile);

impl<'py> IntoPyObject<'py> for Shared {
    type Target = PyTile;
    type Output = Bound<'py, PyTile>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTile::of(py, self.0)
    }
}

#[pymethods]
impl PyTile {
    #[new]
    #[pyo3(signature = (tile, /))]
    fn new<'py>(tile: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Self>> {
        Self::of(tile.py(), convert::tile(tile)?)
    }

    /// The colour's English name, such as "red"; None for a joker.
    #[getter]
    fn color(&self) -> Option<&'static str> {
        self.0.color().map(|color| color.name())
    }

    /// The number, from 1; None for a joker.
    #[getter]
    fn number(&self) -> Option<u8> {
        self.0.number()
    }

    /// Whether this is a joker.
    #[getter]
    fn is_joker(&self) -> bool {
        self.0.is_joker()
    }

    /// A picture of the tile, as SVG.
    fn to_svg<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        crate::picture::svg("of_tile", this.as_any())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        Self::to_svg(this)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    #[pyo3(signature = (spec, /))]
    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn __repr__(&self) -> String {
        format!("Tile('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}

/// Read a rack or other loose tiles, in the order given: `parse_tiles("r4-6 J")`.
///
/// Breaks between melds are ignored. Raises NotationError for text that is unknown or ambiguous.
#[pyfunction]
pub fn parse_tiles<'py>(text: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    PyTile::tuple(text.py(), convert::tiles(text, &mut Scratch::new())?)
}
