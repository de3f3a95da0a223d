//! Lower bounds on the loss still to come, for each colour on its own.
//!
//! A colour is solved exactly as if it could give tiles to groups whenever the other colours have
//! that number at all, whatever their own runs need.

use super::prices::{self, IMPOSSIBLE, Lanes};
use super::runs::{DEAD, EMPTY, MAX_COPIES, MAX_OPEN};
use super::shape::Shape;
use super::task::Task;
use crate::tile::MAX_NUMBER;

/// A shortfall that no jokers make up.
const NO_GROUPS: i8 = 16;

pub struct Bounds<'m> {
    /// A row for each number from 0, and in it a cell for each colour. A cell holds the loss at
    /// this number by copies used, then the bound on this number and those below by state.
    lanes: &'m mut [Lanes],
    /// By number and count of groups: the tiles that they lack if every copy joins that can.
    shortfalls: [[i8; MAX_OPEN + 1]; MAX_NUMBER as usize + 1],
}

/// The cells of one number.
#[derive(Clone, Copy)]
pub struct Row<'a, S> {
    shape: S,
    lanes: &'a [Lanes],
}

impl<S: Shape> Row<'_, S> {
    #[inline(always)]
    pub fn loss(self, color: usize, used: u8) -> Lanes {
        self.lanes[color * cell_len(self.shape) + usize::from(used).min(self.shape.copies())]
    }

    /// A state with more runs open than there are copies takes the bound of the best state.
    #[inline(always)]
    pub fn bound(self, color: usize, state: usize) -> Lanes {
        let state = state.min(self.shape.states() - 1);
        self.lanes[color * cell_len(self.shape) + self.shape.copies() + 1 + state]
    }
}

#[inline(always)]
fn cell_len(shape: impl Shape) -> usize {
    shape.copies() + 1 + shape.states()
}

#[inline(always)]
fn row_len(shape: impl Shape) -> usize {
    shape.colors() * cell_len(shape)
}

/// Whether a run may begin at `number` with a joker, in the relaxed search. Anywhere else the
/// joker would serve as well at the run's other end.
#[inline(always)]
pub fn joker_may_begin(shape: impl Shape, number: usize) -> bool {
    number == shape.min_meld()
}

impl<'m> Bounds<'m> {
    pub fn lanes_needed(shape: impl Shape, numbers: u8) -> usize {
        (usize::from(numbers) + 1) * row_len(shape)
    }

    #[inline(always)]
    pub fn new(shape: impl Shape, task: &Task<'_>, lanes: &'m mut [Lanes]) -> Self {
        let mut shortfalls = [[NO_GROUPS; MAX_OPEN + 1]; _];
        let (mut below, mut rest) = lanes.split_at_mut(row_len(shape));
        for cell in below.chunks_exact_mut(cell_len(shape)) {
            for (bound, runs) in cell[shape.copies() + 1..].iter_mut().zip(shape.runs()) {
                *bound = if usize::from(runs.next[0]) == DEAD { IMPOSSIBLE } else { Lanes::ZERO };
            }
        }
        for (number, shortfalls) in (1..=task.rules.numbers().into()).zip(&mut shortfalls[1..]) {
            let row;
            (row, rest) = rest.split_at_mut(row_len(shape));
            let fees = group_fees(shape, task, number, shortfalls);
            for color in 0..shape.colors() {
                let cell = color * cell_len(shape)..(color + 1) * cell_len(shape);
                fill(shape, task, (color, number), &fees, &below[cell.clone()], &mut row[cell]);
            }
            below = row;
        }
        Self { lanes, shortfalls }
    }

    #[inline(always)]
    pub fn row<S: Shape>(&self, shape: S, number: usize) -> Row<'_, S> {
        Row { shape, lanes: &self.lanes[number * row_len(shape)..][..row_len(shape)] }
    }

    #[inline(always)]
    pub fn shortfall(&self, number: usize, groups: usize) -> i8 {
        self.shortfalls[number][groups]
    }

    /// A lower bound on the whole loss.
    pub fn least_loss(&self, shape: impl Shape, task: &Task<'_>) -> i16 {
        let row = self.row(shape, task.rules.numbers().into());
        let bounds = (0..shape.colors()).map(|color| row.bound(color, EMPTY));
        let total = bounds.fold(Lanes::ZERO, Lanes::saturating_add);
        (total - prices::jokers(task.jokers().into())).reduce_max()
    }
}

/// Fills `shortfalls`, and returns the least that a colour pays in jokers to group so many copies.
#[inline(always)]
fn group_fees(
    shape: impl Shape,
    task: &Task<'_>,
    number: usize,
    shortfalls: &mut [i8; MAX_OPEN + 1],
) -> [Lanes; MAX_COPIES + 1] {
    let mut fees = [IMPOSSIBLE; MAX_COPIES + 1];
    (fees[0], shortfalls[0]) = (Lanes::ZERO, 0);
    if shape.colors() < shape.min_meld() {
        return fees;
    }
    let mut tiles = 0;
    for groups in 1..=shape.depth() {
        let has_copy = |&color: &usize| usize::from(task.available(color, number)) >= groups;
        let joining = (0..shape.colors()).filter(has_copy).count();
        tiles += joining;
        let shortfall = (groups * shape.min_meld()) as i8 - tiles as i8;
        // A further group that no further copy joins only uses jokers up.
        shortfalls[groups] = if joining > 0 || shape.exact() { shortfall } else { NO_GROUPS };
        if groups <= shape.copies() {
            let jokers = shortfall.max(0) as usize;
            let share = prices::share(jokers.min(task.jokers().into()) * groups, tiles);
            let possible = (joining > 0) & (jokers <= task.jokers().into());
            fees[groups] = if possible { share } else { IMPOSSIBLE };
        }
    }
    fees
}

/// Fills one colour's cell at a number from its cell at the number below.
#[inline(always)]
fn fill(
    shape: impl Shape,
    task: &Task<'_>,
    (color, number): (usize, usize),
    fees: &[Lanes; MAX_COPIES + 1],
    below: &[Lanes],
    cell: &mut [Lanes],
) {
    let copies = shape.copies();
    let available = Lanes::splat(task.available(color, number).into());
    let required = Lanes::splat(task.required(color, number).into());
    let (losses, bounds) = cell.split_at_mut(copies + 1);
    // `IMPOSSIBLE` where `a > b`, else zero, with no branch.
    let bar_if_above = |a: Lanes, b: Lanes| a.simd_gt(b) & IMPOSSIBLE;
    for (used, loss) in losses.iter_mut().enumerate() {
        let used = Lanes::splat(used as i16);
        *loss = ((available - used).max(Lanes::ZERO) * task.weight(number))
            | bar_if_above(required, used);
    }
    let jokers_at_hand = Lanes::splat(task.jokers().into());
    let jokers_to_begin = if joker_may_begin(shape, number) { jokers_at_hand } else { Lanes::ZERO };
    let (mut going_on, mut beginning) =
        ([IMPOSSIBLE; MAX_COPIES + 1], [IMPOSSIBLE; MAX_COPIES + 1]);
    for cover in 0..=copies {
        let grouping = (cover..=copies).map(|used| losses[used].saturating_add(fees[used - cover]));
        let jokers = (Lanes::splat(cover as i16) - available).max(Lanes::ZERO);
        let cost = grouping.fold(IMPOSSIBLE, Lanes::min).saturating_add(jokers * prices::jokers(1));
        going_on[cover] = cost | bar_if_above(jokers, jokers_at_hand);
        beginning[cover] = cost | bar_if_above(jokers, jokers_to_begin);
    }
    for (bound, runs) in bounds.iter_mut().zip(shape.runs()) {
        *bound = IMPOSSIBLE;
        for cover in 0..=copies {
            let next = usize::from(runs.next[cover]);
            if next != DEAD {
                let cost =
                    if cover > runs.open.into() { beginning[cover] } else { going_on[cover] };
                *bound = (*bound).min(cost.saturating_add(below[copies + 1 + next]));
            }
        }
    }
}
