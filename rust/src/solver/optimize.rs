//! Narrowing the budget until the least loss is known.

use core::ops::ControlFlow::{Break, Continue};

use super::bounds::Bounds;
use super::effort::Effort;
use super::failures::Failures;
use super::plan::Plan;
use super::prices::{Lanes, TILE};
use super::shape::{Any, Shape, Usual};
use super::sweep::{End, Node, Sweep};
use super::task::Task;
use crate::rules::Rules;

/// The nodes given to trying small budgets first.
const CLIMB_NODES: u64 = 150;

/// The nodes after which a search counts as hard, and floors are worth their cost.
const EASY_NODES: u64 = 2000;

/// What is known of the least loss.
#[derive(Clone, Copy)]
pub struct Range {
    /// No plan loses less.
    pub least: i16,
    /// Only a plan that loses less is of interest. A plan that is found lowers it to its loss.
    pub limit: i16,
}

impl Range {
    pub fn is_closed(self) -> bool {
        self.least >= self.limit
    }
}

/// The memory and the effort that the searches of one call share.
pub struct Engine<'a> {
    pub memory: &'a mut [u64],
    pub effort: Effort<'a>,
}

impl Engine<'_> {
    pub fn least_words(rules: &Rules) -> usize {
        let shape = Any::relaxed(rules);
        // One word more lets the lanes be aligned.
        let bounds = 2 * Bounds::lanes_needed(shape, rules.numbers()) + 1;
        if Usual::<3>.suits(rules) {
            bounds + Failures::least_words::<Usual<3>>(rules.numbers())
        } else {
            bounds + Failures::least_words::<Any>(rules.numbers())
        }
    }

    /// Narrows `range` for the numbered tiles alone, using jokers only where they are needed.
    pub fn relaxed(&mut self, task: &Task<'_>, range: Range, plan: &mut Plan) -> Range {
        if Usual::<3>.suits(task.rules) {
            self.narrow(Usual::<3>, task, range, plan)
        } else if Usual::<4>.suits(task.rules) {
            self.narrow(Usual::<4>, task, range, plan)
        } else {
            self.narrow(Any::relaxed(task.rules), task, range, plan)
        }
    }

    /// Narrows `range`, with a loss for each joker left out and with the task's points.
    pub fn exact(&mut self, task: &Task<'_>, range: Range, plan: &mut Plan) -> Range {
        let shape = Any::exact(task.rules, task.jokers());
        match shape.compact() {
            Some(compact) => self.narrow(compact, task, range, plan),
            None => self.narrow(shape, task, range, plan),
        }
    }

    #[inline(never)]
    fn narrow<S: Shape>(
        &mut self,
        shape: S,
        task: &Task<'_>,
        range: Range,
        plan: &mut Plan,
    ) -> Range {
        let lanes = Bounds::lanes_needed(shape, task.rules.numbers());
        let (for_bounds, for_failures) = self.memory.split_at_mut(2 * lanes + 1);
        let bounds = Bounds::new(shape, task, bytemuck::pod_align_to_mut::<_, Lanes>(for_bounds).1);
        let least = range.least.max(bounds.least_loss(shape, task)).min(range.limit);
        let mut range = Range { least: task.round_up(least), ..range };
        if range.is_closed() {
            return range;
        }
        let failures = Failures::new(shape, task.rules.numbers(), for_failures);
        let mut sweep = Sweep::new(shape, task, bounds, failures, &mut self.effort, plan);
        let root = sweep.root();
        let left = sweep.effort.left();
        sweep.tighten(root, &mut range, left.saturating_sub(EASY_NODES));
        if !range.is_closed() && sweep.effort.left() > 0 {
            if !shape.exact() {
                sweep.raise_floors(range.limit, left / 2);
            }
            sweep.tighten(root, &mut range, 0);
        }
        range
    }
}

impl<S: Shape> Sweep<'_, '_, S> {
    /// Narrows the range of the loss from `root`, until only `keep` nodes of effort are left.
    fn tighten(&mut self, root: Node, range: &mut Range, keep: u64) {
        let grain = self.task.grain();
        let spare = self.effort.left().saturating_sub(keep);
        let keep_from_climb = self.effort.left() - CLIMB_NODES.min(spare / 2);
        // Where most of the rack can go, the least loss is usually just above the bound, and a
        // tight budget prunes hard. Otherwise each plan found sets the budget for a better one,
        // which also leaves something to show if the effort runs out.
        let mut climb = Some(0);
        while !range.is_closed() && self.effort.left() > keep {
            let Range { least, limit } = *range;
            let step = climb.filter(|_| limit - least > (2 * least).max(6 * TILE));
            let budget = step.map_or(limit, |step| least + step).min(limit - grain);
            let keep = if budget < limit - grain { keep_from_climb } else { keep };
            self.effort.allow(self.effort.left().saturating_sub(keep));
            match self.run(&Node { budget, ..root }) {
                Continue(()) => {
                    range.least = budget + grain;
                    climb = step.map(|step| if grain == 1 { 2 * step + 1 } else { 0 });
                }
                Break(End::Found(unspent)) => (range.limit, climb) = (budget - unspent, None),
                Break(End::OutOfEffort) => climb = None,
            }
        }
        self.effort.allow(u64::MAX);
    }

    /// Solves the lowest number, then the lowest two, and so on, each time from the best state.
    /// A loss that the bounds miss is then known before the numbers above it are tried every way.
    #[cold]
    fn raise_floors(&mut self, limit: i16, keep: u64) {
        let (shape, plan) = (self.shape, core::mem::take(self.plan));
        for number in 1..self.task.rules.numbers() {
            let mut least = 0;
            for jokers in (0..=self.task.jokers()).rev() {
                let root = Node {
                    states: Node::states(shape, shape.states() - 1),
                    number,
                    jokers,
                    ..self.root()
                };
                least = least.max(self.floors[usize::from(number) - 1][usize::from(jokers)]);
                let mut range = Range { least, limit };
                self.tighten(root, &mut range, keep);
                least = range.least;
                self.floors[usize::from(number)][usize::from(jokers)] = least;
            }
        }
        *self.plan = plan;
    }
}
