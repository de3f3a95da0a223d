//! The ways in which a game moves on. Each checks everything before it changes anything.

use super::clock::bounded;
use super::{Clock, Event, EventKind, Game, Millis, Pile, Refusal};
use crate::bag::Bag;
use crate::table::Table;
use crate::tile::{MAX_BOX, Tile};
use crate::turn::{self, Reason, Turn};

/// Who acts, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The acting seat.
    pub seat: u8,
    /// The time.
    pub now: Millis,
    /// The revision that the action is meant for, so that a retry never acts twice.
    pub expect: Option<u32>,
}

impl Game {
    /// Lays `after` as the new table.
    pub fn play(&mut self, request: Request, after: Table<'_>) -> Result<Event, Refusal> {
        self.require_turn(request)?;
        let turn = self.turn(after);
        let is_opening = !turn.opened;
        match turn::check(&self.rules, &turn) {
            Reason::Ok => {}
            reason => return Err(Refusal::Illegal(reason)),
        }
        let mut event = self.begin(EventKind::Play, request.seat, request.now);
        self.lay_from_rack(after, &mut event);
        self.progress.opened = self.progress.opened.with(request.seat);
        self.progress.passes = 0;
        if self.is_over() {
            self.finish();
        } else if is_opening && !self.rules.opening_ends_turn() {
            self.progress.just_opened = true;
        } else {
            self.next_turn(event.time);
        }
        Ok(event)
    }

    /// Draws a tile and ends the turn. A player who has just opened takes none.
    pub fn draw(&mut self, request: Request) -> Result<Event, Refusal> {
        self.require_turn(request)?;
        let mut event = self.begin(EventKind::Draw, request.seat, request.now);
        self.draw_and_end_turn((!self.progress.just_opened).into(), &mut event);
        Ok(event)
    }

    /// Gives up a rearrangement. `restored` is the table as far as the player could put it back;
    /// it is for a physical table, and lets a remote player wreck the game.
    pub fn give_up(
        &mut self,
        request: Request,
        restored: Option<Table<'_>>,
    ) -> Result<Event, Refusal> {
        self.require_turn(request)?;
        self.require_restorable(restored)?;
        let mut event = self.begin(EventKind::GiveUp, request.seat, request.now);
        self.penalize(self.rules.failed_turn_draw(), restored, &mut event);
        Ok(event)
    }

    /// Applies one timeout, if one is due. `restored` is as for [`Self::give_up`].
    ///
    /// If the time has run backwards to before the turn began, the turn begins again from `now`.
    pub fn tick(
        &mut self,
        now: Millis,
        restored: Option<Table<'_>>,
    ) -> Result<Option<Event>, Refusal> {
        if !self.progress.clock.has_run_out(&self.rules, now) {
            self.progress.clock = self.progress.clock.at(&self.rules, now);
            return Ok(None);
        }
        self.require_restorable(restored)?;
        let mut event = self.begin(EventKind::Timeout, self.current(), now);
        self.penalize(self.rules.timeout_draw(), restored, &mut event);
        Ok(Some(event))
    }

    /// Leaves the game, on any player's turn and whatever the clock says.
    pub fn resign(&mut self, request: Request) -> Result<Event, Refusal> {
        self.require_active(request)?;
        let event = self.begin(EventKind::Resign, request.seat, request.now);
        self.progress.passes -= u8::from(self.has_passed(request.seat));
        self.progress.resigned = self.progress.resigned.with(request.seat);
        if request.seat == self.current() {
            self.next_turn(event.time);
        } else if self.is_over() {
            self.finish();
        }
        Ok(event)
    }

    /// Stops the clock, if it is running. Players may still act.
    pub fn pause(&mut self, now: Millis) -> Option<Event> {
        self.deadline(now)?;
        self.progress.clock = Clock::Paused(self.progress.clock.left(&self.rules, now)?);
        Some(self.begin(EventKind::Pause, self.current(), now))
    }

    /// Starts the clock again, if it is paused.
    pub fn resume(&mut self, now: Millis) -> Option<Event> {
        let Clock::Paused(left) = self.progress.clock else { return None };
        self.progress.clock = Clock::Running(bounded(now) + left);
        Some(self.begin(EventKind::Resume, self.current(), now))
    }

    /// The current player's play of `after`, for a [`Verdict`](turn::Verdict).
    pub fn turn<'a>(&'a self, after: Table<'a>) -> Turn<'a> {
        let (rack, opened) = (Pile::rack(self.current()), self.progress.opened);
        let opened = opened.contains(self.current());
        Turn { before: self.table(), rack: self.tiles.pile(rack), after, opened }
    }

    fn require_active(&self, request: Request) -> Result<(), Refusal> {
        self.require_seat(request.seat)?;
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if request.expect.is_some_and(|expected| expected != self.revision()) {
            Err(Refusal::Stale { revision: self.revision() })
        } else if self.progress.resigned.contains(request.seat) {
            Err(Refusal::Resigned)
        } else {
            Ok(())
        }
    }

    fn require_turn(&self, request: Request) -> Result<(), Refusal> {
        self.require_active(request)?;
        if request.seat != self.current() {
            Err(Refusal::NotYourTurn { current: self.current() })
        } else if self.progress.clock.has_run_out(&self.rules, request.now) {
            Err(Refusal::TimeExpired)
        } else {
            Ok(())
        }
    }

    // Here and below, what needs a bag is out of line, so that the bags never share the stack.
    #[inline(never)]
    fn require_restorable(&self, restored: Option<Table<'_>>) -> Result<(), Refusal> {
        let Some(restored) = restored else { return Ok(()) };
        match turn::check(&self.rules, &Restoration::of(self.table()).turn(restored)) {
            Reason::Ok | Reason::NothingPlayed => Ok(()),
            reason => Err(Refusal::BadRestoration(reason)),
        }
    }

    fn begin(&mut self, kind: EventKind, seat: u8, now: Millis) -> Event {
        self.progress.clock = self.progress.clock.at(&self.rules, now);
        self.progress.revision = self.revision().wrapping_add(1);
        Event::new(kind, seat, self.revision(), bounded(now))
    }

    #[inline(never)]
    fn lay_from_rack(&mut self, after: Table<'_>, event: &mut Event) {
        let (mut played, rack) = (Bag::from(after), Pile::rack(event.seat));
        self.table().tiles().for_each(|old| _ = played.remove(old));
        for index in (0..self.tiles.pile(rack).len()).rev() {
            if played.remove(self.tiles.pile(rack)[index]) {
                event.note(self.tiles.remove(rack, index));
            }
        }
        self.tiles.lay(after);
    }

    fn penalize(&mut self, penalty: u8, restored: Option<Table<'_>>, event: &mut Event) {
        let lost = restored.map_or(0, |restored| self.restore(restored));
        if lost > 0 {
            self.progress.chance.shuffle(self.tiles.pile_bytes_mut(Pile::POOL), 1);
        }
        self.draw_and_end_turn(usize::from(penalty) + lost, event);
    }

    /// Lays `restored`, adds the tiles that it lacks to the pool, and tells how many those are.
    #[inline(never)]
    fn restore(&mut self, restored: Table<'_>) -> usize {
        let mut lost = Bag::from(self.table());
        restored.tiles().for_each(|kept| _ = lost.remove(kept));
        self.tiles.lay(restored);
        lost.iter().for_each(|tile| self.tiles.push(Pile::POOL, tile));
        lost.len()
    }

    fn draw_and_end_turn(&mut self, count: usize, event: &mut Event) {
        // Tiles that were not put back are in the pool by now, so that turn is no pass.
        let is_pass = self.pool().is_empty() && !self.progress.just_opened;
        self.progress.passes = if is_pass { self.progress.passes + 1 } else { 0 };
        for _ in 0..count.min(self.pool().len()) {
            let tile = self.tiles.remove(Pile::POOL, 0);
            self.tiles.push(Pile::rack(event.seat), tile);
            event.note(tile);
        }
        self.next_turn(event.time);
    }

    /// Those who passed in a row are the active seats just before the current one.
    fn has_passed(&self, seat: u8) -> bool {
        let mut later = seat;
        (0..self.progress.passes).any(|_| {
            later = self.active().after(later);
            later == self.current()
        })
    }

    fn next_turn(&mut self, now: Millis) {
        self.progress.current = self.active().after(self.current());
        self.progress.just_opened = false;
        self.progress.clock = self.progress.clock.restarted(&self.rules, now);
        if self.is_over() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        self.progress.just_opened = false;
        self.progress.clock = Clock::Off;
    }
}

/// Putting a table back, judged as a play onto an empty table from a rack of the old tiles.
pub struct Restoration {
    tiles: [Tile; MAX_BOX],
    len: usize,
}

impl Restoration {
    /// Takes up the tiles of a game's table.
    pub fn of(old: Table<'_>) -> Self {
        let mut tiles = [Tile::JOKER; MAX_BOX];
        let len = tiles.iter_mut().zip(old.tiles()).map(|(slot, tile)| *slot = tile).count();
        Self { tiles, len }
    }

    /// The play that lays `restored`, for a [`Verdict`](turn::Verdict).
    pub fn turn<'a>(&'a self, restored: Table<'a>) -> Turn<'a> {
        let rack = &self.tiles[..self.len];
        Turn { before: Table::default(), rack, after: restored, opened: true }
    }
}
