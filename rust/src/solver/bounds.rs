//! Lower bounds on the loss still to come, for each colour on its own.
//!
//! A colour is solved exactly as if it could give tiles to groups whenever the other colours have
//! that number at all, whatever their own runs need.

use core::hint::select_unpredictable;

use super::prices::{self, IMPOSSIBLE, Lanes, Supply};
use super::runs::{DEAD, EMPTY, MAX_COPIES, MAX_OPEN};
use super::shape::{Shape, unrolled};
use super::task::Task;
use crate::tile::MAX_NUMBER;

/// A shortfall that no jokers make up.
const NO_GROUPS: i8 = 16;

pub struct Bounds<'m> {
    /// A row for each number from 0, and in it a cell for each colour. A cell holds the bound on
    /// this number and those below by state, then the cost at this number by groups and cover.
    lanes: &'m [Lanes],
    /// By number and count of groups: the tiles that they lack if every copy joins that can.
    pub shortfalls: [[i8; MAX_OPEN + 1]; MAX_NUMBER as usize + 1],
}

/// The cells of one number.
#[derive(Clone, Copy)]
pub struct Row<'a, S> {
    shape: S,
    lanes: &'a [Lanes],
}

impl<S: Shape> Row<'_, S> {
    /// A state with more runs open than there are copies takes the bound of the best state.
    #[inline(always)]
    pub fn bound(self, color: usize, state: usize) -> Lanes {
        let state = if S::FIXED { state } else { state.min(self.shape.states() - 1) };
        self.lanes[color * cell_len(self.shape) + state]
    }

    #[inline(always)]
    pub fn cost(self, color: usize, groups: usize, cover: usize) -> Lanes {
        let (shape, copies) = (self.shape, self.shape.copies());
        let place = shape.states() + groups.min(copies) * (copies + 1) + cover.min(copies);
        let cost = self.lanes[color * cell_len(shape) + place];
        if cover > copies { cost.saturating_add(prices::jokers(cover - copies)) } else { cost }
    }
}

#[inline(always)]
fn cell_len(shape: impl Shape) -> usize {
    shape.states() + (shape.copies() + 1).pow(2)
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
    pub fn new<S: Shape>(shape: S, task: &Task<'_>, lanes: &'m mut [Lanes]) -> Self {
        let mut shortfalls = [[NO_GROUPS; MAX_OPEN + 1]; _];
        let (mut below, mut rest) = lanes.split_at_mut(row_len(shape));
        for cell in below.chunks_exact_mut(cell_len(shape)) {
            unrolled!(for state in shape.states(), S::STATES => {
                let is_short = usize::from(shape.runs()[state].next[0]) == DEAD;
                cell[state] = if is_short { IMPOSSIBLE } else { Lanes::ZERO };
            });
        }
        for (number, shortfalls) in (1..task.numbers() + 1).zip(&mut shortfalls[1..]) {
            let row;
            (row, rest) = rest.split_at_mut(row_len(shape));
            let fees = group_fees(shape, task, number, shortfalls);
            let cells = row.chunks_exact_mut(cell_len(shape));
            for (color, (cell, below)) in cells.zip(below.chunks_exact(cell_len(shape))).enumerate()
            {
                fill(shape, task, (color, number), &fees, below, cell);
            }
            below = row;
        }
        Self { lanes, shortfalls }
    }

    #[inline(always)]
    pub fn row<S: Shape>(&self, shape: S, number: usize) -> Row<'m, S> {
        Row { shape, lanes: &self.lanes[number * row_len(shape)..][..row_len(shape)] }
    }

    /// A lower bound on the whole loss.
    pub fn least_loss(&self, shape: impl Shape, task: &Task<'_>) -> i16 {
        let row = self.row(shape, task.numbers());
        let bounds = (0..shape.colors()).map(|color| row.bound(color, EMPTY));
        let total = bounds.fold(Lanes::ZERO, Lanes::saturating_add);
        (total - prices::jokers(task.jokers().into())).reduce_max()
    }
}

/// Fills `shortfalls`, and returns the least that a colour pays in jokers to group so many copies.
#[inline(always)]
fn group_fees<S: Shape>(
    shape: S,
    task: &Task<'_>,
    number: usize,
    shortfalls: &mut [i8; MAX_OPEN + 1],
) -> [Lanes; MAX_COPIES + 1] {
    let mut fees = [Lanes::ZERO; MAX_COPIES + 1];
    let mut tiles = 0;
    shortfalls[0] = 0;
    for groups in 1..shape.width() {
        let has_copy = |color| usize::from(usize::from(task.available(color, number)) >= groups);
        let joining: usize = (0..shape.colors()).map(has_copy).sum();
        tiles += joining;
        // A further group that no further copy joins only uses jokers up.
        let wanted = (shape.colors() >= shape.min_meld()) & ((joining > 0) | shape.exact());
        let shortfall = (groups * shape.min_meld()) as i8 - tiles as i8;
        shortfalls[groups] = select_unpredictable(wanted, shortfall, NO_GROUPS);
        if groups <= shape.copies() {
            let jokers = shortfalls[groups].clamp(0, MAX_COPIES as i8 + 1) as u8;
            let barred = Supply::of(task.jokers()).bar_more.get(usize::from(jokers));
            fees[groups] =
                prices::share(usize::from(jokers) * groups, tiles) | *barred.unwrap_or(&IMPOSSIBLE);
        }
    }
    fees
}

/// Fills one colour's cell at a number from its cell at the number below.
#[inline(always)]
fn fill<S: Shape>(
    shape: S,
    task: &Task<'_>,
    (color, number): (usize, usize),
    fees: &[Lanes; MAX_COPIES + 1],
    below: &[Lanes],
    cell: &mut [Lanes],
) {
    let side = shape.copies() + 1;
    let available = Supply::of(task.available(color, number));
    let required = Supply::of(task.required(color, number));
    let to_begin =
        if joker_may_begin(shape, number) { Supply::of(MAX_COPIES as u8) } else { available };
    let (bounds, costs) = cell.split_at_mut(shape.states());

    let mut losses = [IMPOSSIBLE; MAX_COPIES + 1];
    unrolled!(for used in side, S::WIDTH => {
        losses[used] = (available.left_over[used] * task.weight(number)) | required.bar_fewer[used];
    });
    let mut by_cover = [IMPOSSIBLE; MAX_COPIES + 1];
    unrolled!(for cover in side, S::WIDTH => {
        let mut least = IMPOSSIBLE;
        for groups in 0..side {
            let loss = losses[(cover + groups).min(side - 1)];
            costs[groups * side + cover] = loss.saturating_add(available.price[groups][cover]);
            if cover + groups < side {
                least = least.min(loss.saturating_add(fees[groups]));
            }
        }
        by_cover[cover] = least.saturating_add(available.price[0][cover]);
    });
    unrolled!(for state in shape.states(), S::STATES => {
        let runs = &shape.runs()[state];
        let mut bound = IMPOSSIBLE;
        unrolled!(for cover in side, S::WIDTH => {
            let next = usize::from(runs.next[cover]);
            if next != DEAD {
                let bar = if cover > runs.open.into() { to_begin.bar_more[cover] } else { Lanes::ZERO };
                bound = bound.min((by_cover[cover] | bar).saturating_add(below[next]));
            }
        });
        bounds[state] = bound;
    });
}
