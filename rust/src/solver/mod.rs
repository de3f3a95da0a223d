//! Exact partitions and best moves, in memory that the caller supplies.
//!
//! # How it works
//!
//! The search sweeps the numbers from the highest down. At each it picks how many groups to lay
//! and, for each colour, how many runs cover the number. All that the lower numbers need to know
//! is each colour's open runs (`runs`) and the jokers left (van Rijn, Takes and Vis, "The
//! Complexity of Rummikub Problems"). The value of the tiles left out is the *loss*.
//!
//! `sweep` looks depth first for a plan within a budget of loss, and `optimize` narrows the budget
//! to the least loss. Two things keep the search small: a lower bound for each colour on its own
//! (`bounds`, `prices`), which weeds out the `choices` at a number, and the nodes that have failed,
//! which rule out weaker ones (`failures`). A search that proves hard also solves the low numbers
//! alone, for a floor under the loss there.
//!
//! The search is first *relaxed*: it maximises the numbered tiles, uses jokers only where they are
//! needed, and ignores an opening's points. A joker then never acts as a further copy or begins a
//! run, which leaves few states. If the spare jokers fit somewhere and the points suffice, nothing
//! can be better. In the rare other case the same sweep runs again, *exact* in both.
//!
//! `keep` puts many such questions to the solver, to find the best move that changes least.

mod best;
mod bounds;
mod choices;
mod effort;
mod failures;
mod keep;
mod optimize;
mod plan;
mod prices;
mod runs;
mod shape;
mod sweep;
mod task;

use core::fmt;

use self::effort::Effort;
use self::optimize::Engine;
use crate::bag::Bag;
use crate::rules::Rules;
use crate::table::{Table, TableBuf};
use crate::tile::Tile;
use crate::turn::{self, Surplus};

/// A budget that no position from the standard box is known to come near.
pub const DEFAULT_MAX_NODES: u64 = 20_000_000;

/// What a best move is best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Playing the most tiles.
    #[default]
    Tiles,
    /// Shedding the largest rack cost.
    Cost,
}

/// What a player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    /// The table.
    pub table: Table<'a>,
    /// The player's rack.
    pub rack: &'a [Tile],
    /// Whether the player has opened.
    pub opened: bool,
}

/// How to look for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// What to be best at.
    pub goal: Goal,
    /// Among the best moves, take one that leaves the most old melds whole, and leave those in
    /// their places.
    pub keep_table: bool,
    /// The most nodes to search.
    pub max_nodes: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { goal: Goal::Tiles, keep_table: false, max_nodes: DEFAULT_MAX_NODES }
    }
}

/// A legal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The table after it.
    pub table: TableBuf,
    /// The tiles that it takes from the rack.
    pub played: Bag,
    /// Whether it is proved best. It is not if the search was cut short.
    pub optimal: bool,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// The position holds tiles that the box lacks.
    Impossible(Surplus),
    /// The table's own tiles form no valid table.
    InvalidTable,
    /// The search was cut short before it had anything to show.
    SearchLimit,
    /// The memory is shorter than this many words.
    MemoryTooSmall(usize),
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(surplus) => surplus.fmt(f),
            Self::InvalidTable => {
                f.write_str("the table's tiles cannot all be laid in valid melds")
            }
            Self::SearchLimit => {
                f.write_str("the search used up max_nodes before it had an answer")
            }
            Self::MemoryTooSmall(words) => {
                write!(f, "the solver needs at least {} bytes under these rules", words * 8)
            }
        }
    }
}

impl core::error::Error for SolveError {}

/// The least memory that a [`Solver`] works in. More makes hard positions faster.
pub fn least_words(rules: &Rules) -> usize {
    Engine::least_words(rules) + keep::LEAST_WORDS
}

/// Memory enough for full speed. The solver touches only as much of it as a position needs.
pub fn ample_words(rules: &Rules) -> usize {
    least_words(rules)
        + if rules.box_size() <= Rules::STANDARD.box_size() { 1 << 17 } else { 1 << 21 }
}

/// Solves positions under one set of rules. Nothing carries over from one call to the next.
pub struct Solver<'a> {
    rules: &'a Rules,
    memory: &'a mut [u64],
    should_stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Solver<'a> {
    /// Takes at least [`least_words`] of memory, whose contents do not matter.
    pub fn new(rules: &'a Rules, memory: &'a mut [u64]) -> Result<Self, SolveError> {
        let least = least_words(rules);
        if memory.len() < least {
            return Err(SolveError::MemoryTooSmall(least));
        }
        Ok(Self { rules, memory, should_stop: None })
    }

    /// Has long searches ask now and then whether to end as if their nodes were used up.
    pub fn stop_when(self, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// Lays all the tiles in valid melds, or proves that it cannot be done.
    pub fn partition(
        &mut self,
        tiles: &[Tile],
        max_nodes: u64,
    ) -> Result<Option<TableBuf>, SolveError> {
        let (rules, bag) = (self.rules, Bag::from(tiles));
        require_in_box(rules, &bag, tiles.iter().copied())?;
        self.engine(max_nodes).partition(rules, &bag)
    }

    /// The best legal play, or `None` if it is proved that there is none.
    pub fn best_move(
        &mut self,
        position: &Position<'_>,
        options: &Options,
    ) -> Result<Option<Move>, SolveError> {
        let (rules, Position { table, rack, opened }) = (self.rules, *position);
        let on_table = Bag::from(table);
        let mut at_hand = on_table.clone();
        at_hand.extend(rack.iter().copied());
        require_in_box(rules, &at_hand, table.tiles().chain(rack.iter().copied()))?;

        let mut engine = self.engine(options.max_nodes);
        if !turn::melds_are_valid(rules, table) {
            engine.partition(rules, &on_table)?.ok_or(SolveError::InvalidTable)?;
            if !opened {
                // An opening may neither change the invalid meld nor leave it.
                return Ok(None);
            }
        }
        if !opened {
            return engine.best_opening(rules, table, rack, options.goal);
        }
        let mut answer = engine.best_play(rules, &on_table, &at_hand, rack, options.goal);
        if options.keep_table
            && let Ok(Some(best)) = &mut answer
        {
            keep::keep_most(engine, rules, position, options.goal, best);
        }
        answer
    }

    fn engine(&mut self, max_nodes: u64) -> Engine<'_> {
        Engine { memory: self.memory, effort: Effort::new(max_nodes, self.should_stop) }
    }
}

fn require_in_box(
    rules: &Rules,
    bag: &Bag,
    tiles: impl Iterator<Item = Tile> + Clone,
) -> Result<(), SolveError> {
    if Bag::whole_box(rules).contains(bag) {
        return Ok(());
    }
    Surplus::among(rules, tiles).map_or(Ok(()), |surplus| Err(SolveError::Impossible(surplus)))
}
