//! Partitions, plays and openings as tasks: the relaxed search first, the exact one if need be.

use super::optimize::{Engine, Range};
use super::plan::Plan;
use super::task::Task;
use super::{Goal, Move, SolveError};
use crate::bag::Bag;
use crate::meld;
use crate::rules::Rules;
use crate::table::{Table, TableBuf};
use crate::tile::Tile;

type Answer = Result<Option<Move>, SolveError>;

impl Engine<'_> {
    pub fn partition(
        &mut self,
        rules: &Rules,
        tiles: &Bag,
    ) -> Result<Option<TableBuf>, SolveError> {
        let task = Task { rules, required: tiles, available: tiles, goal: Goal::Tiles, points: 0 };
        let found = self.solve(&task, Table::default(), task.grain())?;
        Ok(found.map(|found| found.table))
    }

    pub fn best_play(
        &mut self,
        rules: &Rules,
        on_table: &Bag,
        at_hand: &Bag,
        rack: &[Tile],
        goal: Goal,
    ) -> Answer {
        let task = Task { rules, required: on_table, available: at_hand, goal, points: 0 };
        self.shed(&task, Table::default(), rack)
    }

    pub fn best_opening(
        &mut self,
        rules: &Rules,
        table: Table<'_>,
        rack: &[Tile],
        goal: Goal,
    ) -> Answer {
        let (required, available) = (&Bag::new(), &Bag::from(rack));
        let task = Task { rules, required, available, goal, points: rules.opening_points() };
        self.shed(&task, table, rack)
    }

    /// The best move that plays at least one of the task's optional tiles, which are `rack`.
    fn shed(&mut self, task: &Task<'_>, standing: Table<'_>, rack: &[Tile]) -> Answer {
        let best = self.solve(task, standing, task.loss_of(rack.iter().copied()))?;
        if best.is_none() && task.joker_weight() == 0 && task.optional_jokers() > 0 {
            // Jokers that cost nothing gain nothing, but playing one is still a move.
            return self.shed(&Task { goal: Goal::Tiles, ..*task }, standing, rack);
        }
        Ok(best)
    }

    /// The melds with the least loss, if that is below `limit`, laid after those of `standing`.
    pub fn solve(&mut self, task: &Task<'_>, standing: Table<'_>, limit: i16) -> Answer {
        let mut plan = Plan::default();
        let relaxed = self.relaxed(task, Range { least: 0, limit }, &mut plan);
        if relaxed.limit == limit {
            return if relaxed.is_closed() { Ok(None) } else { Err(SolveError::SearchLimit) };
        }
        let mut best = None;
        let mut range = Range { least: relaxed.least, limit };
        if let Some((found, unused)) = realise(task, standing, &plan) {
            let loss = relaxed.limit + i16::from(unused.count(Tile::JOKER)) * task.joker_weight();
            if loss < limit {
                (best, range.limit) = (Some(found), loss);
            }
        }
        if !range.is_closed() && self.effort.left() > 0 {
            if best.is_none() && self.cannot_reach_points(task) {
                return Ok(None);
            }
            let limit = range.limit;
            range = self.exact(task, range, &mut plan);
            if range.limit < limit {
                best = realise(task, standing, &plan).map(|(found, _)| found);
                debug_assert!(best.is_some());
            }
        }
        match best {
            Some(found) => Ok(Some(Move { optimal: range.is_closed(), ..found })),
            None if range.is_closed() => Ok(None),
            None => Err(SolveError::SearchLimit),
        }
    }

    /// A quick proof that an opening is out of reach, even if each joker counted the most.
    fn cannot_reach_points(&mut self, task: &Task<'_>) -> bool {
        let from_jokers = i16::from(task.jokers()) * i16::from(task.rules.numbers());
        let needed = task.points as i16 - from_jokers;
        if needed <= 0 {
            return false;
        }
        let task = Task { goal: Goal::Cost, ..*task };
        let limit =
            task.loss_of(task.available.iter().filter(|tile| !tile.is_joker())) - needed + 1;
        limit <= 0
            || self.relaxed(&task, Range { least: 0, limit }, &mut Plan::default()).least >= limit
    }
}

/// A plan as a move, with the tiles that it leaves out, if it meets the whole of the task.
#[inline(always)]
fn realise(task: &Task<'_>, standing: Table<'_>, plan: &Plan) -> Option<(Move, Bag)> {
    let mut table = TableBuf::copy_of(standing)?;
    let unused = plan.lay_out(task, &mut table);
    if unused.count(Tile::JOKER) > task.optional_jokers() {
        return None;
    }
    if task.points > 0 {
        let new = table.as_table().melds().skip(standing.melds().count());
        if new.map(|new| meld::points(task.rules, new)).sum::<u16>() < task.points {
            return None;
        }
    }
    let played = task.available.without(task.required).without(&unused);
    Some((Move { table, played, optimal: false }, unused))
}
