//! The depth-first search: is there a plan that loses at most so much?

use core::ops::ControlFlow::{self, Break, Continue};

use super::bounds::{Bounds, joker_may_begin};
use super::choices::{Covers, Grid};
use super::effort::Effort;
use super::failures::{Failures, Key};
use super::plan::{Plan, Step};
use super::prices::{self, Lanes, Supply, Tally};
use super::runs::{DEAD, EMPTY, MAX_COPIES};
use super::shape::{Shape, unrolled};
use super::task::Task;
use crate::tile::MAX_NUMBER;

/// The search as it is about to lay one number, all higher ones being laid.
#[derive(Clone, Copy)]
pub struct Node {
    /// Each colour's open runs.
    pub states: [u16; 8],
    /// What may still be lost.
    pub budget: i16,
    /// What the melds must still gain.
    pub points: u16,
    pub number: u8,
    pub jokers: u8,
}

impl Node {
    /// Every colour in the same state.
    pub fn states(shape: impl Shape, state: usize) -> [u16; 8] {
        core::array::from_fn(|color| if color < shape.colors() { state as u16 } else { 0 })
    }

    #[inline(always)]
    pub fn state(&self, color: usize) -> usize {
        self.states[color].into()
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
    bounds: Bounds<'a>,
    failures: Failures<'a>,
    pub effort: &'a mut Effort<'e>,
    /// Changes only when a whole plan is found.
    pub plan: &'a mut Plan,
    /// By number and jokers left: a loss that no state avoids.
    pub floors: [[i16; 5]; MAX_NUMBER as usize + 1],
    /// For the exact search: by number, the points of all tiles up to it.
    points_up_to: [u16; MAX_NUMBER as usize + 1],
}

impl<'a, 'e, S: Shape> Sweep<'a, 'e, S> {
    #[inline(always)]
    pub fn new(
        shape: S,
        task: &'a Task<'a>,
        bounds: Bounds<'a>,
        failures: Failures<'a>,
        effort: &'a mut Effort<'e>,
        plan: &'a mut Plan,
    ) -> Self {
        let mut points_up_to = [0; _];
        if shape.exact() {
            for number in 1..=task.numbers() {
                let tiles: u8 =
                    (0..shape.colors()).map(|color| task.available(color, number)).sum();
                points_up_to[number] = points_up_to[number - 1] + u16::from(tiles) * number as u16;
            }
        }
        Self { shape, task, bounds, failures, effort, plan, floors: [[0; _]; _], points_up_to }
    }

    /// The node with nothing laid, and as yet no budget.
    pub fn root(&self) -> Node {
        Node {
            states: Node::states(self.shape, EMPTY),
            budget: 0,
            points: if self.shape.exact() { self.task.points } else { 0 },
            number: self.task.rules.numbers(),
            jokers: self.task.jokers(),
        }
    }

    /// Looks for a plan from a node on.
    #[inline(never)]
    pub fn run(&mut self, node: &Node) -> ControlFlow<End> {
        self.visit(node)
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node) -> ControlFlow<End> {
        if node.number == 0 {
            return self.finish(node);
        }
        let key = Key::of(self.shape, node);
        let floor = self.floors[usize::from(node.number)][usize::from(node.jokers)];
        if node.budget >= floor && !self.failures.cover::<S>(node, &key) {
            self.expand(node)?;
            self.failures.add::<S>(node, &key);
        }
        Continue(())
    }

    #[inline(never)]
    fn expand(&mut self, node: &Node) -> ControlFlow<End> {
        let (shape, number) = (self.shape, usize::from(node.number));
        let (mut runs, mut copies) = ([&shape.runs()[EMPTY]; 8], [0; 8]);
        unrolled!(for color in shape.colors(), S::COLORS => {
            runs[color] = &shape.runs()[node.state(color)];
            copies[color] = self.task.available(color, number);
        });
        let supplies = copies.map(Supply::of);
        let (here, below) = (self.bounds.row(shape, number), self.bounds.row(shape, number - 1));
        let ahead = Grid::from_fn(
            shape,
            #[inline(always)]
            |color, cover| below.bound(color, runs[color].next[cover].into()),
        );
        let may_begin = shape.exact() || joker_may_begin(shape, number);
        let allowance = Lanes::splat(node.budget) + prices::jokers(node.jokers.into());
        for groups in 0..shape.width() {
            let shortfall = self.bounds.shortfalls[number][groups];
            if shortfall > node.jokers as i8 {
                continue;
            }
            let costs = Grid::from_fn(
                shape,
                #[inline(always)]
                |color, cover| {
                    here.cost(color, groups, cover).saturating_add(ahead.row(color)[cover])
                },
            );
            costs.combine(
                shape,
                allowance - prices::shortfall(shortfall),
                #[inline(always)]
                |color| Covers::candidates(copies[color], runs[color].open, groups, may_begin),
                #[inline(always)]
                |covers| {
                    let (mut states, mut tally) = ([0; 8], Tally::default());
                    let mut step = Step { groups: groups as u8, ..Step::default() };
                    unrolled!(for color in shape.colors(), S::COLORS => {
                        let cover = covers[color];
                        states[color] = runs[color].next[cover];
                        tally.0 += supplies[color].tally[groups.min(MAX_COPIES)][cover].0;
                        step.covers |= (cover as u32) << (4 * color);
                    });
                    self.lay(node, step, states, tally)
                },
            )?;
        }
        Continue(())
    }

    /// Lays a number, and goes on below it.
    #[inline(always)]
    fn lay(
        &mut self,
        node: &Node,
        mut step: Step,
        states: [u16; 8],
        tally: Tally,
    ) -> ControlFlow<End> {
        if !self.effort.spend() {
            return Break(End::OutOfEffort);
        }
        let (shape, number) = (self.shape, usize::from(node.number));
        let [run_jokers, grouped, left_out] = tally.counts();
        step.group_jokers = (step.groups * shape.min_meld() as u8).saturating_sub(grouped);
        let Some(jokers) = node.jokers.checked_sub(run_jokers + step.group_jokers) else {
            return Continue(());
        };
        let budget = node.budget - i16::from(left_out) * self.task.weight(number);
        let child = Node { states, budget, jokers, number: node.number - 1, points: node.points };
        if shape.exact() {
            self.spend_spare_jokers(child, step, grouped, left_out)
        } else {
            self.descend(&child, step)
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
        let laid =
            (0..colors).map(|color| step.cover(color)).sum::<u8>() + grouped + step.group_jokers;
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
                    self.descend(&child, Step { group_jokers, replaced, ..step })?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn descend(&mut self, child: &Node, step: Step) -> ControlFlow<End> {
        let flow = self.visit(child);
        if let Break(End::Found(_)) = flow {
            self.plan.steps[usize::from(child.number) + 1] = step;
        }
        flow
    }

    /// In the relaxed search, the bounds have let no bad plan come this far.
    fn finish(&mut self, node: &Node) -> ControlFlow<End> {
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
