//! `best_moves`.

use pyo3::prelude::*;
use pyo3::types::PyList;
use rummicore::solver::{Goal, Position};
use rummicore::table::Table;
use rummicore::tile;

use super::arguments::{GoalName, MaxNodes};
use super::search::Search;
use super::{BestMove, raise};
use crate::convert::{self, Records, Scratch};
use crate::parallel::Threads;
use crate::rules::PyRules;

const POSITIONS: Records<3> =
    Records { noun: "position", shape: "(table, rack, opened)", limit: 1 << 20 };

/// How many positions a thread takes at once.
const CHUNK: usize = 16;

struct OwnedPosition {
    /// The table, then the rack.
    bytes: Box<[u8]>,
    table_len: usize,
    opened: bool,
}

impl OwnedPosition {
    fn read(record: &Bound<'_, PyAny>) -> PyResult<Self> {
        let [table, rack, opened] = POSITIONS.fields(record)?;
        let (mut laid, mut held) = (Scratch::new(), Scratch::new());
        let table = convert::table(&table, &mut laid)?.as_bytes();
        let rack = tile::as_bytes(convert::tiles(&rack, &mut held)?);
        let opened = convert::flag("opened", &opened)?;
        Ok(Self { bytes: [table, rack].concat().into(), table_len: table.len(), opened })
    }

    fn borrow(&self) -> Position<'_> {
        let (table, rack) = self.bytes.split_at(self.table_len);
        let (table, rack) = (Table::from_checked_bytes(table), tile::from_checked_bytes(rack));
        Position { table, rack, opened: self.opened }
    }
}

/// `best_move` for many positions, each `(table, rack, opened)`, with the GIL released.
///
/// The list is in the order of the positions, whatever the number of `threads`. `max_nodes` is
/// for each position. An error names the index of the first position at fault. One call takes up
/// to 1,048,576 positions.
#[pyfunction]
#[pyo3(
    signature = (
        positions, *, threads = Threads::ONE, goal = GoalName(Goal::Tiles), keep_table = false,
        rules = None, max_nodes = MaxNodes::DEFAULT
    ),
    text_signature = "(positions, *, threads=1, goal='tiles', keep_table=False, rules=None, max_nodes=...)"
)]
pub fn best_moves<'py>(
    positions: &Bound<'py, PyAny>,
    threads: Threads,
    goal: GoalName,
    keep_table: bool,
    rules: Option<&Bound<'py, PyRules>>,
    max_nodes: MaxNodes,
) -> PyResult<Bound<'py, PyList>> {
    let (py, rules) = (positions.py(), convert::rules(rules));
    let mut read = Vec::new();
    POSITIONS.for_each(positions, |index, record| {
        let position =
            OwnedPosition::read(record).map_err(|error| POSITIONS.locate(py, index, error))?;
        read.push(position);
        Ok(())
    })?;
    // An answer is far larger than a position, so it gets its room once none can be refused.
    let mut work: Vec<_> = read.into_iter().map(|position| (position, Ok(None))).collect();
    let search = Search { rules, max_nodes: max_nodes.0 };
    threads.fill(py, &mut work, CHUNK, |_, chunk, interrupt| {
        for (position, answer) in chunk {
            let question =
                BestMove { rules, position: position.borrow(), goal: goal.0, keep_table };
            *answer = search.run_detached(&question, interrupt);
        }
    })?;
    let moves = PyList::empty(py);
    for (index, (_, answer)) in work.into_iter().enumerate() {
        moves.append(answer.map_err(|error| POSITIONS.locate(py, index, raise(error)))?)?;
    }
    Ok(moves)
}
