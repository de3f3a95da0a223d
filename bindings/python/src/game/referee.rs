//! `Referee`: one game and its log behind a lock.
//!
//! No Python code runs while the lock is held: arguments are read and the clock is called before,
//! and results are made after. So nothing that a caller's code does can deadlock a game, and no
//! exception, not even KeyboardInterrupt, can come between an action and its entry in the log.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use rummicore::game::{Event, Game, MAX_SNAPSHOT, Millis, Position, Refusal, Request, StateError};
use rummicore::seats::Seats;
use rummicore::table::Table;

use super::arguments::{self, seconds};
use super::log::Log;
use super::{refusal, save, score};
use crate::convert::{self, Scratch};
use crate::errors::{InvalidPosition, InvalidRules, InvalidValue, SaveError};
use crate::rules::PyRules;
use crate::table::PyTable;
use crate::tile::PyTile;

type Object<'py> = Bound<'py, PyAny>;
type Fields<'py> = Bound<'py, PyTuple>;

pub struct Record {
    pub game: Game,
    pub log: Log,
}

/// What `Game` keeps natively. Actions give the fields of an `Event`.
#[pyclass(module = "rummicore._core", frozen)]
pub struct Referee(Mutex<Record>);

impl Referee {
    fn starting_at(py: Python<'_>, game: Game) -> PyResult<Self> {
        Ok(Self(Mutex::new(Record { log: Log::starting_at(py, &game)?, game })))
    }

    fn record(&self, py: Python<'_>) -> Record {
        let record = self.lock();
        Record { game: record.game.clone(), log: record.log.copy(py) }
    }

    fn lock(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn game(&self) -> Game {
        self.lock().game.clone()
    }

    /// Reads the clock, then locks. An event that came in between is known to be in the past.
    #[inline]
    fn lock_at(&self, clock: &Object<'_>) -> PyResult<(MutexGuard<'_, Record>, Millis)> {
        let revision = self.lock().game.revision();
        let now = arguments::now(clock)?;
        let record = self.lock();
        let between = record.log.entries.last().filter(|entry| entry.revision != revision);
        let now = between.map_or(now, |entry| entry.time.max(now));
        Ok((record, now))
    }

    #[inline]
    fn act<'py>(
        &self,
        clock: &Object<'py>,
        table: Option<Table<'_>>,
        action: impl FnOnce(&mut Game, Millis) -> Result<Option<Event>, Refusal>,
    ) -> PyResult<Option<Fields<'py>>> {
        let (mut record, now) = self.lock_at(clock)?;
        let Record { game, log } = &mut *record;
        let event = action(game, now).map_err(|refusal| refusal::to_error(refusal, game, table))?;
        let entry = event.map(|event| log.record(clock.py(), &event, game.table())).transpose()?;
        drop(record);
        entry.map(|entry| entry.fields(clock.py(), None)).transpose()
    }

    #[inline]
    fn act_as<'py>(
        &self,
        (clock, seat, expect): (&Object<'py>, &Object<'py>, Option<&Object<'py>>),
        table: Option<Table<'_>>,
        action: impl FnOnce(&mut Game, Request) -> Result<Event, Refusal>,
    ) -> PyResult<Option<Fields<'py>>> {
        let (seat, expect) = (arguments::seat(seat)?, arguments::expect(expect)?);
        self.act(clock, table, |game, now| action(game, Request { seat, now, expect }).map(Some))
    }

    /// A seat that the game has.
    fn seat(&self, seat: &Object<'_>) -> PyResult<u8> {
        let seat = arguments::seat(seat)?;
        let game = &self.lock().game;
        game.rack(seat).map(|_| seat).map_err(|refusal| refusal::to_error(refusal, game, None))
    }
}

#[pymethods]
impl Referee {
    #[staticmethod]
    fn deal(
        rules: &PyRules,
        players: usize,
        seed: &Object<'_>,
        first: Option<&Object<'_>>,
        clock: &Object<'_>,
    ) -> PyResult<Self> {
        let (seed, first) = (arguments::seed(seed)?, first.map(arguments::seat).transpose()?);
        match Game::deal(&rules.0, players, seed, first, arguments::now(clock)?) {
            Ok(game) => Self::starting_at(clock.py(), game),
            Err(error @ StateError::NoSuchSeat(_)) => {
                Err(InvalidValue::new_err(format!("first: {error}")))
            }
            Err(error) => Err(InvalidRules::new_err(error.to_string())),
        }
    }

    #[staticmethod]
    #[allow(clippy::too_many_arguments)]
    fn from_position(
        rules: &PyRules,
        table: &Object<'_>,
        racks: Vec<Object<'_>>,
        pool: Option<&Object<'_>>,
        opened: Vec<Object<'_>>,
        current: &Object<'_>,
        seed: &Object<'_>,
        clock: &Object<'_>,
    ) -> PyResult<Self> {
        let (mut laid, mut pooled) = (Scratch::new(), Scratch::new());
        let racks = arguments::racks(&racks)?;
        let opened = opened.iter().map(|flag| convert::flag("each of opened", flag));
        let position = Position {
            table: convert::table(table, &mut laid)?,
            racks: &arguments::borrowed(&racks),
            pool: pool.map(|pool| convert::tiles(pool, &mut pooled)).transpose()?,
            opened: opened.collect::<PyResult<Seats>>()?,
            current: arguments::seat(current)?,
        };
        let game = Game::from_position(
            &rules.0,
            &position,
            arguments::seed(seed)?,
            arguments::now(clock)?,
        )
        .map_err(|error| {
            InvalidPosition::new_err(refusal::explain(error, &rules.0, position.table))
        })?;
        Self::starting_at(clock.py(), game)
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let game = Game::from_snapshot(data);
        Self::starting_at(py, game.map_err(|error| SaveError::new_err(error.to_string()))?)
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        let mut buffer = [0; MAX_SNAPSHOT];
        PyBytes::new(py, self.game().write_snapshot(&mut buffer).expect("any snapshot fits"))
    }

    #[staticmethod]
    fn load(saved: save::Saved<'_>) -> PyResult<Self> {
        Ok(Self(Mutex::new(saved.checked()?)))
    }

    fn save<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        save::to_dict(py, &self.record(py))
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(Mutex::new(self.record(py)))
    }

    fn play<'py>(
        &self,
        clock: &Object<'py>,
        seat: &Object<'py>,
        after: &Object<'py>,
        expect: Option<&Object<'py>>,
    ) -> PyResult<Option<Fields<'py>>> {
        let mut scratch = Scratch::new();
        let after = convert::table(after, &mut scratch)?;
        self.act_as((clock, seat, expect), Some(after), |game, request| game.play(request, after))
    }

    fn draw<'py>(
        &self,
        clock: &Object<'py>,
        seat: &Object<'py>,
        expect: Option<&Object<'py>>,
    ) -> PyResult<Option<Fields<'py>>> {
        self.act_as((clock, seat, expect), None, Game::draw)
    }

    fn give_up<'py>(
        &self,
        clock: &Object<'py>,
        seat: &Object<'py>,
        restored: Option<&Object<'py>>,
        expect: Option<&Object<'py>>,
    ) -> PyResult<Option<Fields<'py>>> {
        let mut scratch = Scratch::new();
        let table = restored.map(|table| convert::table(table, &mut scratch)).transpose()?;
        self.act_as((clock, seat, expect), table, |game, request| game.give_up(request, table))
    }

    fn resign<'py>(
        &self,
        clock: &Object<'py>,
        seat: &Object<'py>,
        expect: Option<&Object<'py>>,
    ) -> PyResult<Option<Fields<'py>>> {
        self.act_as((clock, seat, expect), None, Game::resign)
    }

    fn tick<'py>(
        &self,
        clock: &Object<'py>,
        restored: Option<&Object<'py>>,
    ) -> PyResult<Option<Fields<'py>>> {
        let mut scratch = Scratch::new();
        let table = restored.map(|table| convert::table(table, &mut scratch)).transpose()?;
        self.act(clock, table, |game, now| game.tick(now, table))
    }

    fn pause<'py>(&self, clock: &Object<'py>) -> PyResult<Option<Fields<'py>>> {
        self.act(clock, None, |game, now| Ok(game.pause(now)))
    }

    fn resume<'py>(&self, clock: &Object<'py>) -> PyResult<Option<Fields<'py>>> {
        self.act(clock, None, |game, now| Ok(game.resume(now)))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.lock().game.rules())
    }

    #[getter]
    fn players(&self) -> u8 {
        self.lock().game.players()
    }

    #[getter]
    fn current(&self) -> u8 {
        self.lock().game.current()
    }

    #[getter]
    fn revision(&self) -> u32 {
        self.lock().game.revision()
    }

    #[getter]
    fn table(&self, py: Python<'_>) -> Py<PyTable> {
        self.lock().log.table.clone_ref(py)
    }

    #[getter]
    fn pool_size(&self) -> usize {
        self.lock().game.pool().len()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.lock().game.is_over()
    }

    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Fields<'py>>> {
        let outcome = self.lock().game.outcome();
        outcome.map(|outcome| score::fields(py, &outcome)).transpose()
    }

    fn deadline(&self, clock: &Object<'_>) -> PyResult<Option<f64>> {
        self.lock_at(clock).map(|(record, now)| record.game.deadline(now).map(seconds))
    }

    fn time_left(&self, clock: &Object<'_>) -> PyResult<Option<f64>> {
        self.lock_at(clock).map(|(record, now)| record.game.time_left(now).map(seconds))
    }

    fn rack<'py>(&self, seat: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTile::tuple(seat.py(), self.game().rack(self.seat(seat)?).unwrap_or_default())
    }

    fn has_opened(&self, seat: &Object<'_>) -> PyResult<bool> {
        let seat = self.seat(seat)?;
        Ok(self.lock().game.progress().opened.contains(seat))
    }

    /// The fields of a `View` but the last, and those of its `Result`.
    fn view<'py>(
        &self,
        clock: &Object<'py>,
        seat: Option<&Object<'py>>,
    ) -> PyResult<(Fields<'py>, Option<Fields<'py>>)> {
        let (py, seat) = (clock.py(), seat.map(arguments::seat).transpose()?);
        let (game, now) = self.lock_at(clock).map(|(record, now)| (record.game.clone(), now))?;
        let view =
            game.view(seat, now).map_err(|refusal| refusal::to_error(refusal, &game, None))?;
        let flags = |set: Seats| PyTuple::new(py, (0..view.players).map(|seat| set.contains(seat)));
        let fields = (
            view.seat,
            PyRules(*view.rules),
            PyTable::from(view.table),
            PyTile::tuple(py, view.rack)?,
            PyTuple::new(py, &view.rack_sizes[..view.players.into()])?,
            flags(view.opened)?,
            flags(view.resigned)?,
            view.pool_size,
            view.current,
            view.deadline.map(seconds),
            view.time_left.map(seconds),
            view.revision,
        );
        let result = view.outcome.map(|outcome| score::fields(py, &outcome)).transpose()?;
        Ok((fields.into_pyobject(py)?, result))
    }

    fn events<'py>(
        &self,
        seat: Option<&Object<'py>>,
        since: &Object<'py>,
    ) -> PyResult<Vec<Fields<'py>>> {
        let viewer = seat.map(|seat| self.seat(seat)).transpose()?;
        let revision = match arguments::integer("since", since)? {
            Some(revision) => revision,
            None if since.lt(0)? => return Err(InvalidValue::new_err("since must be 0 or more")),
            None => u32::MAX,
        };
        let entries = self.lock().log.since(since.py(), revision);
        entries.iter().map(|entry| entry.fields(since.py(), viewer)).collect()
    }
}
