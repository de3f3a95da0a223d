//! `Move`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use rummicore::bag::Bag;
use rummicore::rules::Rules;
use rummicore::table::Table;
use rummicore::tile::Tile;
use rummicore::turn::{self, Reason, Turn, Verdict};

use super::steps;
use crate::convert::{self, Scratch};
use crate::errors::InvalidPosition;
use crate::rules::PyRules;
use crate::table::PyTable;
use crate::tile::PyTile;

/// A play that `best_move` found: from one table to another.
///
/// `Move(before, after)` describes a play of your own. It raises InvalidPosition unless a player
/// who has opened could make it.
#[pyclass(name = "Move", module = "rummicore", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyMove {
    /// The old table without empty rows, then the new one.
    bytes: Box<[u8]>,
    before_len: usize,
    /// Whether the move is proved best. It is not if `max_nodes` ran out first.
    #[pyo3(get)]
    pub optimal: bool,
    rules: Rules,
}

impl PyMove {
    #[inline]
    pub fn of(rules: &Rules, before: Table<'_>, after: Table<'_>, optimal: bool) -> Self {
        let tidied;
        let before = if before.has_empty_row() {
            tidied = PyTable::from(before);
            tidied.as_table().as_bytes()
        } else {
            before.as_bytes()
        };
        let bytes = [before, after.as_bytes()].concat().into();
        Self { bytes, before_len: before.len(), optimal, rules: *rules }
    }

    fn old(&self) -> Table<'_> {
        Table::from_checked_bytes(&self.bytes[..self.before_len])
    }

    fn new_table(&self) -> Table<'_> {
        Table::from_checked_bytes(&self.bytes[self.before_len..])
    }
}

fn added(before: Table<'_>, after: Table<'_>) -> Vec<Tile> {
    Bag::from(after).without(&before.into()).iter().collect()
}

#[pymethods]
impl PyMove {
    #[new]
    #[pyo3(signature = (before, after, *, optimal = false, rules = None))]
    fn new(
        before: &Bound<'_, PyAny>,
        after: &Bound<'_, PyAny>,
        optimal: bool,
        rules: Option<&Bound<'_, PyRules>>,
    ) -> PyResult<Self> {
        let (mut old, rules) = (Scratch::new(), convert::rules(rules));
        let before = convert::table(before, &mut old)?;
        let after = PyTable::from(convert::table(after, &mut Scratch::new())?);
        let after = after.as_table();
        let rack = &added(before, after);
        let verdict = Verdict::of(rules, Turn { before, rack, after, opened: true });
        if verdict.reason() != Reason::Ok {
            return Err(InvalidPosition::new_err(verdict.to_string()));
        }
        Ok(Self::of(rules, before, after, optimal))
    }

    /// The table before the move.
    #[getter]
    fn before(&self) -> PyTable {
        self.old().into()
    }

    /// The table after the move. The runs that the solver lays rise.
    #[getter]
    fn table(&self) -> PyTable {
        self.new_table().into()
    }

    /// The tiles that leave the rack, sorted.
    #[getter]
    fn played<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTile::tuple(py, &added(self.old(), self.new_table()))
    }

    /// How many old melds still stand with exactly their tiles.
    #[getter]
    fn kept(&self) -> usize {
        turn::kept_melds(&self.rules, self.old(), self.new_table())
    }

    /// The move as steps that a person can follow. They are fewer with `keep_table`.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, steps::between(py, self.old(), self.new_table())?)
    }

    /// The move as values that JSON can hold. `table` is text, and `played` a list of strings.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let played = added(self.old(), self.new_table());
        let dict = PyDict::new(py);
        dict.set_item(intern!(py, "table"), self.__str__())?;
        dict.set_item(
            intern!(py, "played"),
            played.iter().map(Tile::to_string).collect::<Vec<_>>(),
        )?;
        dict.set_item(intern!(py, "optimal"), self.optimal)?;
        dict.set_item(intern!(py, "kept"), self.kept())?;
        let steps = self.steps(py)?.iter().map(|step| step.call_method0(intern!(py, "to_dict")));
        dict.set_item(intern!(py, "steps"), steps.collect::<PyResult<Vec<_>>>()?)?;
        Ok(dict)
    }

    /// A picture of the new table as SVG, with the played tiles raised and ringed.
    fn to_svg<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        crate::picture::svg("of_move", this.as_any())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        Self::to_svg(this)
    }

    fn __str__(&self) -> String {
        self.new_table().to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = format!("Move('{}', '{}'", self.old(), self.new_table());
        if self.optimal {
            text += ", optimal=True";
        }
        if self.rules != Rules::STANDARD {
            text += &format!(", rules={}", PyRules(self.rules).__repr__(py)?);
        }
        Ok(text + ")")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        let keywords = PyDict::new(py);
        keywords.set_item("optimal", self.optimal)?;
        keywords.set_item("rules", PyRules(self.rules))?;
        let make = py.import("functools")?.call_method(
            "partial",
            (py.get_type::<Self>(),),
            Some(&keywords),
        )?;
        Ok((make, (self.old().to_string(), self.__str__())))
    }
}
