//! Among the best moves, one that leaves the most old melds whole.
//!
//! Some melds can all be kept if the other tiles still reach the least loss, which is one question
//! to the solver (`oracle`). Melds that cannot are a *conflict*, and every best move breaks a meld
//! of each conflict. So `search` looks for the fewest melds that hit all known conflicts, and asks
//! whether the others can be kept. If not, they hold a new conflict. `arrange` lays the answer out.

mod arrange;
mod melds;
mod oracle;
mod search;

use self::melds::OldMelds;
use self::oracle::Oracle;
use super::optimize::Engine;
use super::task::Task;
use super::{Goal, Move, Position};
use crate::bag::Bag;
use crate::rules::Rules;

/// The least memory for sets of melds, beyond the engine's own.
pub const LEAST_WORDS: usize = 128;

/// The most that is worth having: every set is read at every node.
const MOST_WORDS: usize = 2048;

/// Replaces `best`, a move by a player who has opened, by one as good that keeps more.
#[inline(never)]
pub fn keep_most(
    engine: Engine<'_>,
    rules: &Rules,
    position: &Position<'_>,
    goal: Goal,
    best: &mut Move,
) {
    let Engine { memory, effort } = engine;
    let spare = memory.len() - Engine::least_words(rules);
    let (for_sets, memory) = memory.split_at_mut((spare / 4).clamp(LEAST_WORDS, MOST_WORDS));
    let old = OldMelds::of(rules, position.table);
    let (goal, limit) = as_good_as(rules, position, goal, &best.played);
    let mut oracle = Oracle::new(Engine { memory, effort }, &old, position, goal, limit, best);
    let proved = search::run(&mut oracle, for_sets).is_ok();
    let aside = oracle.aside_in_best();
    best.optimal &= proved;
    best.table = arrange::arrange(&old, aside, best.table.as_table(), &best.played);
}

/// A goal, and the loss that a move stays below just if it is as good as playing `played`.
fn as_good_as(rules: &Rules, position: &Position<'_>, goal: Goal, played: &Bag) -> (Goal, i16) {
    let task = |goal| Task { rules, required: played, available: played, goal, points: 0 };
    let whole_rack = |goal| task(goal).loss_of(position.rack.iter().copied());
    match task(goal).loss_of(played.iter()) {
        // Only jokers that cost nothing can be played, so any move will do.
        0 => (Goal::Tiles, whole_rack(Goal::Tiles)),
        shed => (goal, whole_rack(goal) - shed + task(goal).grain()),
    }
}
