//! `partition`, `best_move` and `best_moves`.

mod arguments;
mod many;
mod moves;
mod search;
mod steps;

use pyo3::prelude::*;
use rummicore::rules::Rules;
use rummicore::solver::{Goal, Options, Position, SolveError, Solver};
use rummicore::tile::Tile;

use self::arguments::{GoalName, MaxNodes};
pub use self::many::best_moves;
pub use self::moves::PyMove;
use self::search::{Question, Search};
use crate::convert::{self, Scratch};
use crate::errors::{InvalidPosition, SearchLimit};
use crate::rules::PyRules;
use crate::table::PyTable;

struct Partition<'a>(&'a [Tile]);

impl Question for Partition<'_> {
    type Answer = Option<PyTable>;

    fn ask(&self, solver: &mut Solver<'_>, max_nodes: u64) -> Result<Self::Answer, SolveError> {
        Ok(solver.partition(self.0, max_nodes)?.map(|table| table.as_table().into()))
    }

    fn is_final(_: &Self::Answer) -> bool {
        true
    }
}

struct BestMove<'a> {
    rules: &'a Rules,
    position: Position<'a>,
    goal: Goal,
    keep_table: bool,
}

impl Question for BestMove<'_> {
    type Answer = Option<PyMove>;

    fn ask(&self, solver: &mut Solver<'_>, max_nodes: u64) -> Result<Self::Answer, SolveError> {
        let Self { rules, position, goal, keep_table } = *self;
        let found = solver.best_move(&position, &Options { goal, keep_table, max_nodes })?;
        Ok(found
            .as_ref()
            .map(|found| PyMove::of(rules, position.table, found.table.as_table(), found.optimal)))
    }

    fn is_final(answer: &Self::Answer) -> bool {
        answer.as_ref().is_none_or(|found| found.optimal)
    }
}

#[cold]
fn raise(error: SolveError) -> PyErr {
    match error {
        SolveError::SearchLimit => SearchLimit::new_err(error.to_string()),
        _ => InvalidPosition::new_err(error.to_string()),
    }
}

/// Lay all the tiles in valid melds. None means that it is proved impossible.
///
/// Raises InvalidPosition for tiles that the box lacks, and SearchLimit if `max_nodes` runs out.
#[pyfunction]
#[pyo3(
    signature = (tiles, *, rules = None, max_nodes = MaxNodes::DEFAULT),
    text_signature = "(tiles, *, rules=None, max_nodes=...)"
)]
pub fn partition(
    tiles: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyRules>>,
    max_nodes: MaxNodes,
) -> PyResult<Option<PyTable>> {
    let mut scratch = Scratch::new();
    let question = Partition(convert::tiles(tiles, &mut scratch)?);
    let search = Search { rules: convert::rules(rules), max_nodes: max_nodes.0 };
    search.run(tiles.py(), &question)?.map_err(raise)
}

/// Find the best legal play. None means that it is proved that nothing can be played.
///
/// `goal` is "tiles" to play the most tiles, or "cost" to shed the largest rack cost. With
/// `keep_table`, the move is the best one that leaves the most old melds whole. If `max_nodes`
/// runs out, the best move so far comes back with `optimal` false, or SearchLimit is raised.
/// Raises InvalidPosition for tiles that the box lacks, or a table whose tiles form no valid table.
#[pyfunction]
#[pyo3(
    signature = (
        table, rack, *, opened, goal = GoalName(Goal::Tiles), keep_table = false, rules = None,
        max_nodes = MaxNodes::DEFAULT
    ),
    text_signature = "(table, rack, *, opened, goal='tiles', keep_table=False, rules=None, max_nodes=...)"
)]
pub fn best_move(
    table: &Bound<'_, PyAny>,
    rack: &Bound<'_, PyAny>,
    opened: &Bound<'_, PyAny>,
    goal: GoalName,
    keep_table: bool,
    rules: Option<&Bound<'_, PyRules>>,
    max_nodes: MaxNodes,
) -> PyResult<Option<PyMove>> {
    let mut laid = Scratch::new();
    let mut held = Scratch::new();
    let position = Position {
        table: convert::table(table, &mut laid)?,
        rack: convert::tiles(rack, &mut held)?,
        opened: convert::flag("opened", opened)?,
    };
    let rules = convert::rules(rules);
    let question = BestMove { rules, position, goal: goal.0, keep_table };
    Search { rules, max_nodes: max_nodes.0 }.run(table.py(), &question)?.map_err(raise)
}
