//! Whether a saved log of events can have led to a game.

use super::{Clock, EventKind, Game};
use crate::bag::Bag;
use crate::meld;
use crate::rules::Rules;
use crate::seats::{MAX_PLAYERS, Seats};
use crate::table::Table;
use crate::tile::Tile;
use crate::turn::{self, Reason, Turn};

/// An unchecked event, as a log keeps it.
#[derive(Clone, Copy, Debug)]
pub struct Logged<'a> {
    /// What was done.
    pub kind: EventKind,
    /// Who did it.
    pub seat: u8,
    /// The table before it.
    pub before: Table<'a>,
    /// The table after it.
    pub after: Table<'a>,
    /// The tiles drawn.
    pub drawn: &'a [Tile],
}

/// Undoes a game's events, newest first, and accounts for every tile and turn. Times are not
/// judged, as a clock may jump.
pub struct Audit<'a> {
    rules: &'a Rules,
    table: Table<'a>,
    racks: [Bag; MAX_PLAYERS],
    pool: Bag,
    seats: Seats,
    active: Seats,
    opened: Seats,
    /// Whose turn it may be: a resignation does not say whether it came in turn.
    to_play: Seats,
    /// Not known at the end of a game.
    is_paused: Option<bool>,
}

type Finding = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Finding {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl<'a> Audit<'a> {
    /// Starts from a game's present.
    pub fn of(game: &'a Game) -> Self {
        let is_paused = matches!(game.progress.clock, Clock::Paused(_));
        Self {
            rules: game.rules(),
            table: game.table(),
            racks: game.racks().map(Bag::from),
            pool: game.pool().into(),
            seats: Seats::all(game.players),
            active: game.active(),
            opened: game.progress.opened,
            to_play: Seats::NONE.with(game.current()),
            is_paused: (!game.is_over()).then_some(is_paused),
        }
    }

    /// Checks that the log has this table at the point reached.
    pub fn require_table(&self, table: Table<'_>) -> Finding {
        require(table.melds().eq(self.table.melds()), "its table is not the game's")
    }

    /// Steps back over one event, or tells why it cannot have happened.
    pub fn undo(&mut self, event: &Logged<'a>) -> Finding {
        use EventKind::{Draw, GiveUp, Pause, Play, Resign, Resume, Timeout};
        let Logged { kind, seat, before, after, drawn } = *event;
        require(self.seats.contains(seat), "the game has no such seat")?;
        self.require_table(after)?;
        let is_sound = before.melds().all(|meld| meld::is_valid(self.rules, meld));
        require(is_sound, "the table before it has an invalid meld")?;
        let may_lay = matches!(kind, Play | GiveUp | Timeout);
        require(may_lay || before.melds().eq(after.melds()), "it cannot change the table")?;
        let may_draw = matches!(kind, Draw | GiveUp | Timeout);
        require(may_draw || drawn.is_empty(), "it cannot draw tiles")?;
        let needs_clock = matches!(kind, Timeout | Pause | Resume);
        require(!needs_clock || self.rules.turn_millis().is_some(), "the rules have no clock")?;

        self.undo_turn(kind, seat)?;
        match kind {
            Play => self.undo_play(event)?,
            Draw => self.undo_draw(event, 1)?,
            GiveUp => self.undo_draw(event, self.rules.failed_turn_draw())?,
            Timeout => self.undo_draw(event, self.rules.timeout_draw())?,
            Pause | Resume => {
                let was_paused = self.is_paused.replace(kind == Resume);
                require(was_paused != self.is_paused, "pauses and resumptions must alternate")?;
            }
            Resign => {}
        }
        self.table = before;
        let is_out = |seat: u8| self.racks[usize::from(seat)].is_empty();
        require(!self.seats.iter().any(is_out), "a rack was empty before it")
    }

    fn undo_turn(&mut self, kind: EventKind, seat: u8) -> Finding {
        let passed_on = self.to_play.contains(self.active.after(seat));
        if kind == EventKind::Resign {
            require(!self.active.contains(seat), "the seat has not resigned")?;
            self.active = self.active.with(seat);
            self.to_play = if passed_on { self.to_play.with(seat) } else { self.to_play };
            return Ok(());
        }
        let stayed = self.to_play.contains(seat);
        let is_in_turn = match kind {
            EventKind::Pause | EventKind::Resume => stayed,
            EventKind::Play if self.racks[usize::from(seat)].is_empty() => stayed,
            EventKind::Play if !self.rules.opening_ends_turn() => stayed || passed_on,
            _ => passed_on,
        };
        self.to_play = Seats::NONE.with(seat);
        require(is_in_turn && self.active.contains(seat), "it is out of turn")?;
        require(self.active.count() > 1, "it comes after the end")
    }

    fn undo_play(&mut self, &Logged { seat, before, after, .. }: &Logged<'_>) -> Finding {
        require(self.opened.contains(seat), "the seat has not opened")?;
        let played = Bag::from(after).without(&before.into());
        let mut rack = [Tile::JOKER; crate::tile::MAX_BOX];
        let len = rack.iter_mut().zip(played.iter()).map(|(slot, tile)| *slot = tile).count();
        let turn = Turn { before, rack: &rack[..len], after, opened: true };
        self.racks[usize::from(seat)].extend(played.iter());
        require(turn::check(self.rules, &turn) == Reason::Ok, "the play is illegal")
    }

    fn undo_draw(&mut self, event: &Logged<'_>, due: u8) -> Finding {
        let (before, after) = (Bag::from(event.before), Bag::from(event.after));
        require(before.contains(&after), "it cannot add tiles to the table")?;
        let (lost, rack) = (before.without(&after), &mut self.racks[usize::from(event.seat)]);
        let is_held = event.drawn.iter().all(|&tile| rack.remove(tile));
        require(is_held, "the tiles drawn did not reach the rack")?;
        self.pool.extend(event.drawn.iter().copied());
        let due = (usize::from(due) + lost.len()).min(self.pool.len());
        let may_take_none = event.kind == EventKind::Draw && !self.rules.opening_ends_turn();
        let is_due = event.drawn.len() == due || may_take_none && event.drawn.is_empty();
        require(is_due, "it draws the wrong number of tiles")?;
        let is_pooled = lost.iter().all(|tile| self.pool.remove(tile));
        require(is_pooled, "the tiles not put back did not reach the pool")
    }
}
