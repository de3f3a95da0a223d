//! `Rules`.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyMapping, PyString};
use rummicore::rules::{Rules, RulesError, Settings};

use crate::convert;
use crate::errors::{self, InvalidRules};

/// A rule sheet. `Rules()` is the Korean one, and keywords change it: `Rules(jokers=0)`.
///
/// Raises InvalidRules, which names the field, for values that make no game.
#[pyclass(name = "Rules", module = "rummicore", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

enum Field<'a> {
    Count(&'a mut u32),
    Flag(&'a mut bool),
    Seconds(&'a mut Option<u32>),
}

fn fields(settings: &mut Settings) -> [(&'static str, Field<'_>); 14] {
    [
        ("numbers", Field::Count(&mut settings.numbers)),
        ("colors", Field::Count(&mut settings.colors)),
        ("copies", Field::Count(&mut settings.copies)),
        ("jokers", Field::Count(&mut settings.jokers)),
        ("min_meld", Field::Count(&mut settings.min_meld)),
        ("max_players", Field::Count(&mut settings.max_players)),
        ("rack_size", Field::Count(&mut settings.rack_size)),
        ("opening_points", Field::Count(&mut settings.opening_points)),
        ("opening_ends_turn", Field::Flag(&mut settings.opening_ends_turn)),
        ("strict_order", Field::Flag(&mut settings.strict_order)),
        ("joker_penalty", Field::Count(&mut settings.joker_penalty)),
        ("turn_seconds", Field::Seconds(&mut settings.turn_millis)),
        ("timeout_draw", Field::Count(&mut settings.timeout_draw)),
        ("failed_turn_draw", Field::Count(&mut settings.failed_turn_draw)),
    ]
}

/// Stands for a number that fits no `u32`, so that the core refuses it and states the range.
const OUT_OF_RANGE: u32 = u32::MAX;

/// Where changes come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// Code: an unknown name is a `TypeError`, as for any function.
    Keywords,
    /// Data, perhaps from JSON, where 3.0 is 3.
    Dict,
}

fn count(name: &str, value: &Bound<'_, PyAny>, source: Source) -> PyResult<u32> {
    if let Ok(float) = value.cast::<PyFloat>().map(|float| float.value()) {
        if !(0.0..f64::from(OUT_OF_RANGE)).contains(&float) {
            return Ok(OUT_OF_RANGE);
        } else if source == Source::Dict && float.fract() == 0.0 {
            return Ok(float as u32);
        }
    }
    match value.extract::<u32>() {
        Ok(count) if !value.is_instance_of::<PyBool>() => Ok(count),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(OUT_OF_RANGE),
        _ => Err(errors::wrong_type(&format!("{name} must be an integer"), value)),
    }
}

fn millis(name: &str, seconds: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
    match seconds.extract::<Option<f64>>() {
        Ok(value) if seconds.extract::<bool>().is_err() => Ok(value.map(|seconds| {
            // The cast saturates, and NaN fails the comparison.
            if seconds >= 0.001 { (seconds * 1000.0).round() as u32 } else { OUT_OF_RANGE }
        })),
        Err(error) if error.is_instance_of::<PyOverflowError>(seconds.py()) => {
            Ok(Some(OUT_OF_RANGE))
        }
        _ => Err(errors::wrong_type(&format!("{name} must be a number or None"), seconds)),
    }
}

fn seconds(py: Python<'_>, millis: Option<u32>) -> PyResult<Bound<'_, PyAny>> {
    match millis {
        Some(millis) if millis % 1000 == 0 => (millis / 1000).into_bound_py_any(py),
        _ => millis.map(|millis| f64::from(millis) / 1000.0).into_bound_py_any(py),
    }
}

impl PyRules {
    /// These rules with some fields changed.
    fn changed(&self, changes: &Bound<'_, PyMapping>, source: Source) -> PyResult<Self> {
        let mut settings = *self.0.settings();
        for key in changes.try_iter()? {
            let key = key?;
            let is_key = |name: &str| key.cast::<PyString>().is_ok_and(|key| key == name);
            let Some((name, field)) =
                fields(&mut settings).into_iter().find(|(name, _)| is_key(name))
            else {
                let names = fields(&mut settings).map(|(name, _)| name).join(", ");
                let key = errors::quoted(&key);
                let message = format!("Rules has no field {key}: the fields are {names}");
                return Err(match source {
                    Source::Keywords => PyTypeError::new_err(message),
                    Source::Dict => InvalidRules::new_err(message),
                });
            };
            let value = changes.get_item(&key)?;
            match field {
                Field::Count(slot) => *slot = count(name, &value, source)?,
                Field::Flag(slot) => *slot = convert::flag(name, &value)?,
                Field::Seconds(slot) => *slot = millis(name, &value)?,
            }
        }
        Rules::new(settings).map(Self).map_err(|error| {
            let given = match error {
                RulesError::OutOfRange { field, .. } => changes.get_item(field).ok(),
                RulesError::TurnTime => changes.get_item("turn_seconds").ok(),
                RulesError::BoxTooLarge(_) | RulesError::NoMeld => None,
            };
            InvalidRules::new_err(match given {
                Some(value) => format!("{error}, not {}", errors::quoted(&value)),
                None => error.to_string(),
            })
        })
    }
}

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(
        signature = (**fields),
        text_signature = "(*, numbers=13, colors=4, copies=2, jokers=2, min_meld=3, \
            max_players=4, rack_size=14, opening_points=30, opening_ends_turn=True, \
            strict_order=False, joker_penalty=30, turn_seconds=60, timeout_draw=3, \
            failed_turn_draw=3)"
    )]
    fn new(fields: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self(Rules::STANDARD).replace(fields)
    }

    /// The English rule sheet: one tile is drawn when time runs out.
    #[staticmethod]
    fn classic() -> Self {
        Self(Rules::CLASSIC)
    }

    /// The box of 160 tiles, for up to six players.
    #[staticmethod]
    fn xp() -> Self {
        Self(Rules::XP)
    }

    /// A copy with some fields changed: `Rules.xp().replace(turn_seconds=None)`.
    #[pyo3(signature = (**fields))]
    fn replace(&self, fields: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        fields
            .map_or(Ok(Self(self.0)), |fields| self.changed(fields.as_mapping(), Source::Keywords))
    }

    #[pyo3(signature = (**fields))]
    fn __replace__(&self, fields: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        self.replace(fields)
    }

    /// Every field, as values that JSON can hold.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (name, field) in fields(&mut { *self.0.settings() }) {
            match field {
                Field::Count(count) => dict.set_item(name, *count)?,
                Field::Flag(flag) => dict.set_item(name, *flag)?,
                Field::Seconds(millis) => dict.set_item(name, seconds(py, *millis)?)?,
            }
        }
        Ok(dict)
    }

    /// The reverse of `to_dict`. Missing fields take their defaults; unknown ones are InvalidRules.
    #[staticmethod]
    pub fn from_dict(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let fields = data.cast().map_err(|_| errors::wrong_type("rules must be a dict", data))?;
        Self(Rules::STANDARD).changed(fields, Source::Dict)
    }

    /// Tiles run from 1 to this.
    #[getter]
    fn numbers(&self) -> u8 {
        self.0.numbers()
    }

    /// How many colours the box has: the first so many of `k b o r g m w c`.
    #[getter]
    fn colors(&self) -> u8 {
        self.0.colors()
    }

    /// Copies of each numbered tile.
    #[getter]
    fn copies(&self) -> u8 {
        self.0.copies()
    }

    /// Jokers in the box.
    #[getter]
    fn jokers(&self) -> u8 {
        self.0.jokers()
    }

    /// The shortest meld.
    #[getter]
    fn min_meld(&self) -> u8 {
        self.0.min_meld()
    }

    /// The most players; the fewest is 2.
    #[getter]
    fn max_players(&self) -> u8 {
        self.0.max_players()
    }

    /// Tiles dealt to each player.
    #[getter]
    fn rack_size(&self) -> u8 {
        self.0.rack_size()
    }

    /// The least value of a player's first play.
    #[getter]
    fn opening_points(&self) -> u16 {
        self.0.opening_points()
    }

    /// If False, the opener may play once more on the same clock.
    #[getter]
    fn opening_ends_turn(&self) -> bool {
        self.0.opening_ends_turn()
    }

    /// If True, a run must be laid rising or falling, each joker in the place it fills.
    #[getter]
    fn strict_order(&self) -> bool {
        self.0.strict_order()
    }

    /// What a joker left on a rack costs.
    #[getter]
    fn joker_penalty(&self) -> u16 {
        self.0.joker_penalty()
    }

    /// The time for a turn, kept to the millisecond; None for no clock.
    #[getter]
    fn turn_seconds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        seconds(py, self.0.turn_millis())
    }

    /// Tiles drawn when time runs out.
    #[getter]
    fn timeout_draw(&self) -> u8 {
        self.0.timeout_draw()
    }

    /// Tiles drawn on giving up a rearrangement.
    #[getter]
    fn failed_turn_draw(&self) -> u8 {
        self.0.failed_turn_draw()
    }

    pub fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let defaults = Self(Rules::STANDARD).to_dict(py)?;
        let mut changes = Vec::new();
        for ((name, value), default) in self.to_dict(py)?.iter().zip(defaults.values()) {
            if value.ne(default)? {
                changes.push(format!("{name}={value}"));
            }
        }
        Ok(format!("Rules({})", changes.join(", ")))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyDict>,))> {
        Ok((py.get_type::<Self>().getattr("from_dict")?, (self.to_dict(py)?,)))
    }
}
