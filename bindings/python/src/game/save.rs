//! A game and its log as the fields of a JSON save.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rummicore::game::{Audit, Chance, Clock, EventKind, Game, Millis, Progress, Seed, State};
use rummicore::seats::Seats;
use rummicore::tile::{Spaced, Tile};

use super::log::{Entry, Log};
use super::referee::Record;
use super::{arguments, refusal};
use crate::convert::{self, Scratch};
use crate::errors::SaveError;
use crate::rules::PyRules;
use crate::table::PyTable;

pub fn to_dict<'py>(py: Python<'py>, record: &Record) -> PyResult<Bound<'py, PyDict>> {
    let Record { game, log } = record;
    let progress = game.progress();
    let text = |tiles: &[Tile]| Spaced(tiles).to_string();
    let seats = 0..game.players();
    let flags = |set: Seats| seats.clone().map(|seat| set.contains(seat)).collect::<Vec<_>>();
    let racks = seats.clone().flat_map(|seat| game.rack(seat)).map(text);
    let (deadline, paused_with) = match progress.clock {
        Clock::Off => (None, None),
        Clock::Running(deadline) => (Some(deadline), None),
        Clock::Paused(left) => (None, Some(left)),
    };
    let first_table = log.entries.first().map_or(&log.table, |entry| &entry.before);
    let events = log.entries.iter().map(|entry| event_to_dict(py, entry));

    let dict = PyDict::new(py);
    dict.set_item("rules", PyRules(*game.rules()).to_dict(py)?)?;
    dict.set_item("seed", progress.chance.seed.0)?;
    dict.set_item("shuffles", progress.chance.shuffles)?;
    dict.set_item("revision", progress.revision)?;
    dict.set_item("current", progress.current)?;
    dict.set_item("opened", flags(progress.opened))?;
    dict.set_item("resigned", flags(progress.resigned))?;
    dict.set_item("passes", progress.passes)?;
    dict.set_item("just_opened", progress.just_opened)?;
    dict.set_item("deadline_ms", deadline)?;
    dict.set_item("paused_with_ms", paused_with)?;
    dict.set_item("table", game.table().to_string())?;
    dict.set_item("racks", racks.collect::<Vec<_>>())?;
    dict.set_item("pool", text(game.pool()))?;
    dict.set_item("out_of_play", text(game.out_of_play()))?;
    dict.set_item("events_since", progress.revision.wrapping_sub(log.entries.len() as u32))?;
    dict.set_item("table_before_events", first_table.get().as_table().to_string())?;
    dict.set_item("events", events.collect::<PyResult<Vec<_>>>()?)?;
    Ok(dict)
}

fn event_to_dict<'py>(py: Python<'py>, entry: &Entry) -> PyResult<Bound<'py, PyDict>> {
    let after = entry.after.get();
    let table = (after != entry.before.get()).then(|| after.as_table().to_string());
    let dict = PyDict::new(py);
    dict.set_item("kind", entry.kind.name())?;
    dict.set_item("seat", entry.seat)?;
    dict.set_item("time_ms", entry.time)?;
    dict.set_item("table", table)?;
    dict.set_item("drawn", Spaced(&entry.drawn).to_string())?;
    Ok(dict)
}

/// The fields of a save, whose types and ranges `_saves.py` has checked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Saved<'py> {
    rules: Bound<'py, PyRules>,
    seed: [u8; 32],
    shuffles: u32,
    revision: u32,
    current: u8,
    opened: Vec<bool>,
    resigned: Vec<bool>,
    passes: u8,
    just_opened: bool,
    deadline_ms: Option<Millis>,
    paused_with_ms: Option<Millis>,
    table: Bound<'py, PyTable>,
    racks: Vec<Bound<'py, PyAny>>,
    pool: Bound<'py, PyAny>,
    out_of_play: Bound<'py, PyAny>,
    events_since: u32,
    table_before_events: Bound<'py, PyTable>,
    events: Vec<SavedEvent<'py>>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct SavedEvent<'py> {
    kind: String,
    seat: u8,
    time_ms: Millis,
    table: Option<Bound<'py, PyTable>>,
    drawn: Bound<'py, PyAny>,
}

fn impossible(part: &str, cause: impl std::fmt::Display) -> PyErr {
    SaveError::new_err(format!("the saved {part} is impossible: {cause}"))
}

impl Saved<'_> {
    pub fn checked(&self) -> PyResult<Record> {
        let game = self.game()?;
        let log = self.log()?;
        let mut audit = Audit::of(&game);
        audit
            .require_table(log.table.get().as_table())
            .map_err(|cause| impossible("event log", cause))?;
        for entry in log.entries.iter().rev() {
            let (revision, kind) = (entry.revision, entry.kind.name());
            audit
                .undo(&entry.as_logged())
                .map_err(|cause| impossible(&format!("event {revision} ({kind})"), cause))?;
        }
        Ok(Record { game, log })
    }

    fn game(&self) -> PyResult<Game> {
        let clock = match (self.deadline_ms, self.paused_with_ms) {
            (None, None) => Clock::Off,
            (Some(deadline), None) => Clock::Running(deadline),
            (None, Some(left)) => Clock::Paused(left),
            (Some(_), Some(_)) => {
                return Err(impossible("game", "the clock both runs and is paused"));
            }
        };
        let (mut pool, mut out_of_play) = (Scratch::new(), Scratch::new());
        let racks = arguments::racks(&self.racks)?;
        let state = State {
            rules: &self.rules.get().0,
            table: self.table.get().as_table(),
            racks: &arguments::borrowed(&racks),
            pool: convert::tiles(&self.pool, &mut pool)?,
            out_of_play: convert::tiles(&self.out_of_play, &mut out_of_play)?,
            progress: Progress {
                chance: Chance { seed: Seed(self.seed), shuffles: self.shuffles },
                clock,
                revision: self.revision,
                current: self.current,
                opened: self.opened.iter().copied().collect(),
                resigned: self.resigned.iter().copied().collect(),
                passes: self.passes,
                just_opened: self.just_opened,
            },
        };
        Game::from_state(&state)
            .map_err(|error| impossible("game", refusal::explain(error, state.rules, state.table)))
    }

    fn log(&self) -> PyResult<Log> {
        let (since, count, revision) = (self.events_since, self.events.len(), self.revision);
        if u64::from(since) + count as u64 != u64::from(revision) {
            let cause = format!("{count} events do not lead from revision {since} to {revision}");
            return Err(impossible("event log", cause));
        }
        let mut table = &self.table_before_events;
        let mut entries = Vec::with_capacity(count);
        for (event, earlier) in self.events.iter().zip(since..revision) {
            let before = table.clone().unbind();
            table = event.table.as_ref().unwrap_or(table);
            let kind = EventKind::ALL.into_iter().find(|kind| kind.name() == event.kind);
            entries.push(Entry {
                kind: kind.ok_or_else(|| impossible("event log", "it has an unknown kind"))?,
                seat: event.seat,
                revision: earlier + 1,
                time: event.time_ms,
                before,
                after: table.clone().unbind(),
                drawn: convert::tiles(&event.drawn, &mut Scratch::new())?.into(),
            });
        }
        Ok(Log { entries, table: table.clone().unbind() })
    }
}
