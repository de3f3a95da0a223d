//! A search's decisions, and the melds that they make.

use super::runs::MAX_OPEN;
use super::task::Task;
use crate::bag::Bag;
use crate::table::TableBuf;
use crate::tile::{MAX_NUMBER, Tile};

/// What is laid at one number.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// Four bits a colour.
    pub covers: u32,
    pub groups: u8,
    /// The jokers in those groups.
    pub group_jokers: u8,
    /// How many optional tiles give their place to a joker.
    pub replaced: u8,
}

impl Step {
    /// How many runs of a colour cover the number.
    #[inline(always)]
    pub fn cover(self, color: usize) -> u8 {
        (self.covers >> (4 * color)) as u8 % 16
    }
}

#[derive(Default)]
pub struct Plan {
    /// By number, with an empty step at either end.
    pub steps: [Step; MAX_NUMBER as usize + 2],
    /// Jokers that the plan has no need of. They go wherever a meld has room.
    pub spare_jokers: u8,
}

struct Layout<'a> {
    task: &'a Task<'a>,
    plan: &'a Plan,
    table: &'a mut TableBuf,
    unused: Bag,
    spare_jokers: u8,
}

impl Plan {
    /// Adds the melds to `table`, and returns the tiles that are left out.
    pub fn lay_out(&self, task: &Task<'_>, table: &mut TableBuf) -> Bag {
        let (unused, spare_jokers) = (task.available.clone(), self.spare_jokers);
        let mut layout = Layout { task, plan: self, table, unused, spare_jokers };
        let mut held_back = Bag::new();
        for number in 1..=task.rules.numbers() {
            if self.steps[usize::from(number)].replaced > 0 {
                layout.hold_back(number, &mut held_back);
            }
        }
        for color in 0..task.rules.colors() {
            layout.runs(color);
        }
        for number in 1..=task.rules.numbers() {
            if self.steps[usize::from(number)].groups > 0 {
                layout.groups(number);
            }
        }
        layout.unused.with(&held_back)
    }
}

impl Layout<'_> {
    /// Sets aside the tiles that jokers replace, and those that were to be left out anyway.
    fn hold_back(&mut self, number: u8, held_back: &mut Bag) {
        let step = self.plan.steps[usize::from(number)];
        let mut to_replace = step.replaced;
        for color in 0..self.task.rules.colors() {
            let tile = Tile::numbered(color, number);
            let available = self.task.available.count(tile);
            let used = available.min(step.cover(color.into()) + step.groups);
            let replaced = to_replace.min(used - self.task.required.count(tile));
            to_replace -= replaced;
            for _ in used - replaced..available {
                self.unused.remove(tile);
                held_back.insert(tile);
            }
        }
    }

    /// The tile if a copy is left, else a joker.
    #[inline(always)]
    fn take(&mut self, tile: Tile) -> Tile {
        if self.unused.remove(tile) { tile } else { self.joker() }
    }

    fn joker(&mut self) -> Tile {
        self.unused.remove(Tile::JOKER);
        Tile::JOKER
    }

    fn take_spare(&mut self, room: u8) -> u8 {
        let taken = self.spare_jokers.min(room);
        self.spare_jokers -= taken;
        taken
    }

    /// The run that began first ends first, which keeps the shortest as long as it can be.
    fn runs(&mut self, color: u8) {
        let numbers = self.task.rules.numbers();
        let cover = |number: u8| self.plan.steps[usize::from(number)].cover(color.into());
        let changes = |mask, number| mask | u32::from(cover(number) != cover(number - 1)) << number;
        let mut changes = (1..=numbers + 1).fold(0, changes);
        let (mut starts, mut begun, mut ended) = ([0; MAX_OPEN], 0, 0);
        while changes != 0 {
            let number = changes.trailing_zeros() as u8;
            changes &= changes - 1;
            let cover = usize::from(self.plan.steps[usize::from(number)].cover(color.into()));
            while begun - ended < cover {
                starts[begun % MAX_OPEN] = number;
                begun += 1;
            }
            while begun - ended > cover {
                self.run(color, starts[ended % MAX_OPEN], number - 1);
                ended += 1;
            }
        }
    }

    #[inline(always)]
    fn run(&mut self, color: u8, lowest: u8, highest: u8) {
        let above = self.take_spare(self.task.rules.numbers() - highest);
        let below = self.take_spare(lowest - 1);
        self.table.begin_meld();
        for number in lowest - below..highest + above + 1 {
            let planned = (lowest..=highest).contains(&number);
            let tile =
                if planned { self.take(Tile::numbered(color, number)) } else { self.joker() };
            self.table.push_tile(tile);
        }
    }

    /// Deals the tiles round the groups, so that none has a colour twice and their sizes are even.
    fn groups(&mut self, number: u8) {
        let (step, colors) = (self.plan.steps[usize::from(number)], self.task.rules.colors());
        let (mut hands, mut dealt) = ([0u8; MAX_OPEN], 0);
        let mut hand = 0;
        for color in 0..colors {
            let available = self.task.available(color.into(), number.into());
            for _ in 0..available.saturating_sub(step.cover(color.into())).min(step.groups) {
                hands[hand] |= 1 << color;
                hand = if hand + 1 == step.groups.into() { 0 } else { hand + 1 };
                dealt += 1;
            }
        }
        let mut places = dealt + step.group_jokers;
        places += self.take_spare(step.groups * colors - places);
        for (group, mut hand) in (0..step.groups).zip(hands) {
            self.table.begin_meld();
            for _ in 0..(places - group).div_ceil(step.groups) {
                let color = hand.trailing_zeros() as u8;
                let tile =
                    if hand == 0 { self.joker() } else { self.take(Tile::numbered(color, number)) };
                hand &= hand.wrapping_sub(1);
                self.table.push_tile(tile);
            }
        }
    }
}
