//! Whether a best move can keep some melds.

use super::melds::{OldMelds, Set, members};
use crate::bag::Bag;
use crate::solver::optimize::Engine;
use crate::solver::task::Task;
use crate::solver::{Goal, Move, Position};
use crate::table::Table;

/// The budget of nodes is used up.
pub struct Spent;

/// Answers with the solver, and remembers the move that has kept the most.
pub struct Oracle<'a, 'e> {
    engine: Engine<'e>,
    pub old: &'a OldMelds<'a>,
    goal: Goal,
    limit: i16,
    /// The melds whose tiles are now missing from the two bags.
    aside: Set,
    required: Bag,
    available: Bag,
    /// Its table lacks the melds of `aside_in_best`.
    best: &'a mut Move,
    aside_in_best: Set,
    pub kept_by_best: Set,
}

impl<'a, 'e> Oracle<'a, 'e> {
    pub fn new(
        engine: Engine<'e>,
        old: &'a OldMelds<'a>,
        position: &Position<'_>,
        goal: Goal,
        limit: i16,
        best: &'a mut Move,
    ) -> Self {
        let required = Bag::from(position.table);
        let available = required.with(&position.rack.into());
        let (aside, aside_in_best, kept_by_best) = (0, 0, old.kept(0, best.table.as_table()));
        Self {
            engine,
            old,
            goal,
            limit,
            aside,
            required,
            available,
            best,
            aside_in_best,
            kept_by_best,
        }
    }

    pub fn aside_in_best(&self) -> Set {
        self.aside_in_best
    }

    /// Counts work that the solver does not see against its budget.
    pub fn spend(&mut self, nodes: usize) -> Result<(), Spent> {
        (0..nodes).all(|_| self.engine.effort.spend()).then_some(()).ok_or(Spent)
    }

    /// All that some best move keeps, if one keeps these.
    pub fn ask(&mut self, melds: Set) -> Result<Option<Set>, Spent> {
        // The solver's bounds take about this long, and often answer before its first node.
        self.spend(self.old.rules.numbers().into())?;
        self.set_aside(melds);
        let (required, available) = (&self.required, &self.available);
        let task = Task { rules: self.old.rules, required, available, goal: self.goal, points: 0 };
        let found = self.engine.solve(&task, Table::default(), self.limit).map_err(|_| Spent)?;
        let Some(found) = found else { return Ok(None) };
        let kept = self.old.kept(melds, found.table.as_table());
        if kept.count_ones() > self.kept_by_best.count_ones() {
            (self.best.table, self.best.played) = (found.table, found.played);
            (self.aside_in_best, self.kept_by_best) = (melds, kept);
        }
        Ok(Some(kept))
    }

    fn set_aside(&mut self, melds: Set) {
        for &tile in members(self.aside & !melds).flat_map(|meld| self.old.tiles(meld)) {
            self.required.insert(tile);
            self.available.insert(tile);
        }
        for &tile in members(melds & !self.aside).flat_map(|meld| self.old.tiles(meld)) {
            self.required.remove(tile);
            self.available.remove(tile);
        }
        self.aside = melds;
    }
}
