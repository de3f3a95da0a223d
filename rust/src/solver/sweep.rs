//! The depth-first search: is there a plan that loses at most so much?

use core::ops::ControlFlow::{self, Break, Continue};

use bytemuck::Zeroable;

use super::bounds::{Bounds, joker_may_begin};
use super::effort::Effort;
use super::failures::{Failures, Key};
use super::plan::{Plan, Step};
use super::prices::{self, IMPOSSIBLE, Lanes, exceeds};
use super::runs::{DEAD, EMPTY};
use super::shape::Shape;
use super::task::Task;
use crate::tile::MAX_NUMBER;

const STATE_BITS: usize = 9;

/// The search as it is about to lay one number, all higher ones being laid.
#[derive(Clone, Copy)]
pub struct Node {
    /// Each colour's open runs.
    pub states: u128,
    /// What may still be lost.
    pub budget: i16,
    /// What the melds must still gain.
    pub points: u16,
    pub number: u8,
    pub jokers: u8,
}

impl Node {
    #[inline(always)]
    pub fn state(&self, color: usize) -> usize {
        (self.states >> (color * STATE_BITS)) as usize % (1 << STATE_BITS)
    }
}

/// Why a sweep ended before it had tried everything.
pub enum End {
    /// The plan is filled in, and leaves this much of the budget.
    Found(i16),
    OutOfEffort,
}

pub struct Sweep<'a, 'e, S> {
    pub shape: S,
    pub task: &'a Task<'a>,
    pub bounds: Bounds<'a>,
    pub failures: Failures<'a>,
    pub effort: &'a mut Effort<'e>,
    /// The sweep gives up when no more than this much effort is left.
    pub effort_floor: u64,
    /// Changes only when a whole plan is found.
    pub plan: &'a mut Plan,
    /// For the exact search: by number, the points of all tiles up to it.
    pub points_up_to: [u16; MAX_NUMBER as usize + 1],
}

/// What each choice of each colour costs at least, now and later, beside some count of groups.
struct Choices<S: Shape> {
    costs: S::Choices,
    cheapest: [Lanes; 8],
}

/// The choices of the first few colours.
#[derive(Clone, Copy)]
struct Partial {
    /// What is left in each lane if the other colours take their cheapest.
    slack: Lanes,
    /// Four bits a colour.
    picks: u32,
}

impl<S: Shape> Choices<S> {
    /// Tries each choice of a colour that the slack allows.
    #[inline(always)]
    fn each(
        &self,
        shape: S,
        color: usize,
        partial: Partial,
        mut then: impl FnMut(Partial) -> ControlFlow<End>,
    ) -> ControlFlow<End> {
        let costs: &[Lanes] = bytemuck::cast_slice(core::slice::from_ref(&self.costs));
        let costs = &costs[color * S::WIDTH..][..=shape.depth()];
        let slack = partial.slack + self.cheapest[color];
        let allowed = |mask, (pick, &cost)| mask | u32::from(!exceeds(cost, slack)) << pick;
        let mut picks: u32 =
            if color < shape.colors() { costs.iter().enumerate().fold(0, allowed) } else { 1 };
        while picks != 0 {
            let pick = picks.trailing_zeros();
            picks &= picks - 1;
            let slack = slack - costs[pick as usize];
            then(Partial { slack, picks: partial.picks | pick << (4 * color) })?;
        }
        Continue(())
    }

    /// Tries each allowed combination of choices. Nested loops predict better than a recursion.
    #[inline(always)]
    fn combine(
        &self,
        shape: S,
        slack: Lanes,
        mut then: impl FnMut(u32) -> ControlFlow<End>,
    ) -> ControlFlow<End> {
        macro_rules! nest {
            ($partial:ident; $inner:expr) => { $inner };
            ($partial:ident $color:literal $($rest:literal)*; $inner:expr) => {
                self.each(shape, $color, $partial, #[inline(always)] |$partial| nest!($partial $($rest)*; $inner))
            };
        }
        let partial = Partial { slack, picks: 0 };
        if S::COLORS == 4 {
            nest!(partial 0 1 2 3; then(partial.picks))
        } else {
            nest!(partial 0 1 2 3 4 5 6 7; then(partial.picks))
        }
    }
}

impl<S: Shape> Sweep<'_, '_, S> {
    pub fn run(&mut self, budget: i16) -> ControlFlow<End> {
        let colors = 0..self.shape.colors();
        self.visit(Node {
            states: colors.map(|color| (EMPTY as u128) << (color * STATE_BITS)).sum(),
            budget,
            points: if self.shape.exact() { self.task.points } else { 0 },
            number: self.task.rules.numbers(),
            jokers: self.task.jokers(),
        })
    }

    fn visit(&mut self, node: Node) -> ControlFlow<End> {
        if node.number == 0 {
            return self.finish(node);
        }
        let shape = self.shape;
        let key = Key::of(shape, node);
        if self.failures.cover::<S>(node, &key) {
            return Continue(());
        }
        for groups in 0..=shape.depth() {
            let shortfall = self.bounds.shortfall(node.number.into(), groups);
            if shortfall > node.jokers as i8 {
                continue;
            }
            let choices = self.choices(node, groups);
            let cheapest = choices.cheapest[..shape.colors()].iter().copied();
            let least = cheapest.fold(Lanes::ZERO, Lanes::saturating_add);
            let allowance = prices::allowance(node.budget, node.jokers, shortfall);
            if !exceeds(least, allowance) {
                choices.combine(
                    shape,
                    allowance - least,
                    #[inline(always)]
                    |picks| self.lay(node, groups, picks),
                )?;
            }
        }
        self.failures.add::<S>(node, &key);
        Continue(())
    }

    #[inline(always)]
    fn choices(&self, node: Node, groups: usize) -> Choices<S> {
        let (shape, number) = (self.shape, usize::from(node.number));
        let (here, below) = (self.bounds.row(shape, number), self.bounds.row(shape, number - 1));
        let mut choices = Choices::<S> { costs: Zeroable::zeroed(), cheapest: [Lanes::ZERO; 8] };
        let costs: &mut [Lanes] =
            bytemuck::cast_slice_mut(core::slice::from_mut(&mut choices.costs));
        let any_cover = shape.exact() || joker_may_begin(shape, number);
        for color in 0..shape.colors() {
            let runs = &shape.runs()[node.state(color)];
            let available = self.task.available(color, number);
            let most = if any_cover { u8::MAX } else { available.max(runs.open) };
            let mut cheapest = IMPOSSIBLE;
            for (pick, usage) in
                prices::usages(available, groups)[..=shape.depth()].iter().enumerate()
            {
                let next = usize::from(runs.next[usize::from(usage.cover)]);
                let next = core::hint::select_unpredictable(usage.cover <= most, next, DEAD);
                let now = here.loss(color, usage.used).saturating_add(usage.price);
                let cost = now.saturating_add(below.bound(color, next));
                costs[color * S::WIDTH + pick] = cost;
                cheapest = cheapest.min(cost);
            }
            choices.cheapest[color] = cheapest;
        }
        choices
    }

    /// Lays a number as picked, and goes on below it.
    #[inline(always)]
    fn lay(&mut self, node: Node, groups: usize, picks: u32) -> ControlFlow<End> {
        if self.effort.left() <= self.effort_floor || !self.effort.spend() {
            return Break(End::OutOfEffort);
        }
        let (shape, number) = (self.shape, usize::from(node.number));
        let mut step = Step { groups: groups as u8, ..Step::default() };
        let (mut states, mut run_jokers, mut grouped, mut left_out) = (0, 0, 0, 0);
        for color in 0..shape.colors() {
            let available = self.task.available(color, number);
            let usage = &prices::usages(available, groups)[(picks >> (4 * color)) as usize % 16];
            let next = shape.runs()[node.state(color)].next[usize::from(usage.cover)];
            states |= u128::from(next) << (color * STATE_BITS);
            step.cover[color] = usage.cover;
            run_jokers += usage.jokers;
            grouped += usage.grouped;
            left_out += available - usage.used;
        }
        step.group_jokers = ((groups * shape.min_meld()) as u8).saturating_sub(grouped);
        let Some(jokers) = node.jokers.checked_sub(run_jokers + step.group_jokers) else {
            return Continue(());
        };
        let budget = node.budget - i16::from(left_out) * self.task.weight(number);
        let child = Node { states, budget, jokers, number: node.number - 1, ..node };
        if shape.exact() {
            self.spend_spare_jokers(child, step, grouped, left_out)
        } else {
            self.descend(child, step)
        }
    }

    /// The exact search also puts jokers where none is needed: in a group that has room, or in
    /// the place of a tile that then stays on the rack.
    fn spend_spare_jokers(
        &mut self,
        child: Node,
        step: Step,
        grouped: u8,
        left_out: u8,
    ) -> ControlFlow<End> {
        let (colors, number) = (self.shape.colors(), usize::from(child.number) + 1);
        let optional =
            |color| self.task.available(color, number) - self.task.required(color, number);
        let replaceable = (0..colors).map(optional).sum::<u8>() - left_out;
        let room = step.groups * colors as u8 - grouped - step.group_jokers;
        let laid = step.cover.iter().sum::<u8>() + grouped + step.group_jokers;
        for added in (0..=room.min(child.jokers)).rev() {
            for replaced in 0..=replaceable.min(child.jokers - added) {
                let child = Node {
                    budget: child.budget - i16::from(replaced) * self.task.weight(number),
                    points: child.points.saturating_sub(u16::from(laid + added) * number as u16),
                    jokers: child.jokers - added - replaced,
                    ..child
                };
                let in_reach = self.points_up_to[number - 1]
                    + u16::from(child.jokers) * u16::from(child.number);
                if child.budget >= 0 && child.points <= in_reach {
                    let group_jokers = step.group_jokers + added;
                    self.descend(child, Step { group_jokers, replaced, ..step })?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn descend(&mut self, child: Node, step: Step) -> ControlFlow<End> {
        let flow = self.visit(child);
        if let Break(End::Found(_)) = flow {
            self.plan.steps[usize::from(child.number) + 1] = step;
        }
        flow
    }

    /// In the relaxed search, the bounds have let no bad plan come this far.
    fn finish(&mut self, node: Node) -> ControlFlow<End> {
        let (mut budget, mut spare_jokers) = (node.budget, node.jokers);
        if self.shape.exact() {
            budget -= i16::from(core::mem::take(&mut spare_jokers)) * self.task.joker_weight();
            let is_short =
                |color| usize::from(self.shape.runs()[node.state(color)].next[0]) == DEAD;
            let any_short = (0..self.shape.colors()).any(is_short);
            if any_short || budget < 0 || node.jokers > self.task.optional_jokers() {
                return Continue(());
            }
        }
        self.plan.spare_jokers = spare_jokers;
        Break(End::Found(budget))
    }
}
