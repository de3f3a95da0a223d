//! Scores, ranks and a match's seeds.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rummicore::game::Game;
use rummicore::score::{self, Outcome};
use rummicore::standings::{self, RankBy, ScoresError, Standings};

use super::arguments;
use crate::convert;
use crate::errors::{InvalidPosition, InvalidRules, InvalidValue};
use crate::rules::PyRules;

type Object<'py> = Bound<'py, PyAny>;

/// The fields of a `Result`.
pub fn fields<'py>(py: Python<'py>, outcome: &Outcome) -> PyResult<Bound<'py, PyTuple>> {
    (outcome.winner(), outcome.scores(), outcome.ending().name()).into_pyobject(py)
}

#[pyfunction]
pub fn score_racks<'py>(
    py: Python<'py>,
    racks: Vec<Object<'py>>,
    rules: Option<&Bound<'py, PyRules>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let racks = arguments::racks(&racks)?;
    let outcome = score::score_racks(convert::rules(rules), &arguments::borrowed(&racks));
    fields(py, &outcome.map_err(|error| InvalidPosition::new_err(error.to_string()))?)
}

fn to_error(error: ScoresError) -> PyErr {
    InvalidValue::new_err(error.to_string())
}

/// Checks a game's scores and its winner, if one is named, and gives the scores as integers.
#[pyfunction]
pub fn check_scores(scores: Vec<Object<'_>>, winner: Option<&Object<'_>>) -> PyResult<Vec<i32>> {
    let score = |score| Ok(arguments::integer("a score", score)?.unwrap_or(i32::MAX));
    let scores = scores.iter().map(score).collect::<PyResult<Vec<_>>>()?;
    standings::winners(&scores, winner.map(arguments::seat).transpose()?).map_err(to_error)?;
    Ok(scores)
}

/// A seed as its 32 bytes or, given an index, the seed of that game of a match.
#[pyfunction]
pub fn expand_seed(seed: &Object<'_>, game: Option<u32>) -> PyResult<[u8; 32]> {
    let seed = arguments::seed(seed)?;
    Ok(game.map_or(seed, |index| seed.for_game(index)).0)
}

/// The totals of a match after some games.
#[pyclass(name = "Standings", module = "rummicore._core", frozen)]
pub struct PyStandings(Standings);

#[pymethods]
impl PyStandings {
    #[new]
    fn new(rules: &PyRules, players: usize) -> PyResult<Self> {
        let to_error = |error: &dyn std::error::Error| InvalidRules::new_err(error.to_string());
        Game::require_dealable(&rules.0, players).map_err(|error| to_error(&error))?;
        Standings::new(&rules.0, players).map(Self).map_err(|error| to_error(&error))
    }

    fn after(&self, scores: Vec<i32>, winner: Option<u8>) -> PyResult<Self> {
        let mut standings = self.0;
        standings.record(&scores, winner).map_err(to_error)?;
        Ok(Self(standings))
    }

    #[getter]
    fn totals(&self) -> &[i64] {
        self.0.totals()
    }

    #[getter]
    fn wins(&self) -> &[u32] {
        self.0.wins()
    }

    fn ranks(&self, by_wins: bool) -> Vec<u32> {
        self.0.ranks(if by_wins { RankBy::Wins } else { RankBy::Points }).map(u32::from).collect()
    }
}
