//! Narrowing the budget until the least loss is known.

use core::ops::ControlFlow::{Break, Continue};

use super::bounds::Bounds;
use super::effort::Effort;
use super::failures::Failures;
use super::plan::Plan;
use super::prices::Lanes;
use super::shape::{Any, Shape, Usual};
use super::sweep::{End, Sweep};
use super::task::Task;
use crate::rules::Rules;

/// The nodes given to trying small budgets first.
const CLIMB_NODES: u64 = 200;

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
        self.narrow(Any::exact(task.rules, task.jokers()), task, range, plan)
    }

    #[inline(never)]
    fn narrow<S: Shape>(
        &mut self,
        shape: S,
        task: &Task<'_>,
        range: Range,
        plan: &mut Plan,
    ) -> Range {
        let (numbers, grain) = (task.rules.numbers(), task.grain());
        let lanes = Bounds::lanes_needed(shape, numbers);
        let (for_bounds, for_failures) = self.memory.split_at_mut(2 * lanes + 1);
        let bounds = Bounds::new(shape, task, bytemuck::pod_align_to_mut::<_, Lanes>(for_bounds).1);
        let Range { least, mut limit } = range;
        let least = least.max(bounds.least_loss(shape, task)).min(limit);
        let mut least = (least + grain - 1) / grain * grain;

        let mut points_up_to = [0; _];
        if shape.exact() {
            for number in 1..=usize::from(numbers) {
                let tiles: u8 =
                    (0..shape.colors()).map(|color| task.available(color, number)).sum();
                points_up_to[number] = points_up_to[number - 1] + u16::from(tiles) * number as u16;
            }
        }
        let failures = Failures::new(shape, numbers, for_failures);
        let effort_left = self.effort.left();
        let climb_floor = effort_left - CLIMB_NODES.min(effort_left / 2);
        let effort = &mut self.effort;
        let mut sweep = Sweep { shape, task, bounds, failures, effort, plan, points_up_to };

        // Where most of the rack can go, the least loss is usually just above the bound, and a
        // tight budget prunes hard. Otherwise each plan found sets the budget for a better one,
        // which also leaves something to show if the effort runs out.
        let mut climb = Some(0);
        while least < limit {
            let step = climb.filter(|_| limit - least > 2 * least);
            let budget = step.map_or(limit, |step| least + step).min(limit - grain);
            let floor = if budget < limit - grain { climb_floor } else { 0 };
            sweep.effort.allow(sweep.effort.left() - floor);
            match sweep.run(budget) {
                Continue(()) => {
                    least = budget + grain;
                    climb = step.map(|step| if grain == 1 { 2 * step + 1 } else { 0 });
                }
                Break(End::Found(unspent)) => (limit, climb) = (budget - unspent, None),
                Break(End::OutOfEffort) if sweep.effort.left() > 0 => climb = None,
                Break(End::OutOfEffort) => break,
            }
        }
        Range { least, limit }
    }
}
