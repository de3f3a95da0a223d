//! Seats, seeds and times, as callers give them.

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes};
use rummicore::game::{MAX_TIME, Millis, Seed};
use rummicore::tile::Tile;

use crate::convert::{self, Scratch};
use crate::errors::{self, InvalidValue};

/// An integer but not a bool, or `None` for one that does not fit `T`.
#[inline]
pub fn integer<T: TryFrom<i64>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Option<T>> {
    match value.extract::<i64>() {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number.try_into().ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        _ => Err(errors::wrong_type(&format!("{name} must be an integer"), value)),
    }
}

/// What fits no byte becomes a seat that no game has, so that the core states the range.
#[inline]
pub fn seat(value: &Bound<'_, PyAny>) -> PyResult<u8> {
    Ok(integer("a seat", value)?.unwrap_or(u8::MAX))
}

/// What is no revision becomes one that no game reaches.
#[inline]
pub fn expect(value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<u32>> {
    value.map(|value| Ok(integer("expect", value)?.unwrap_or(u32::MAX))).transpose()
}

/// A seed that `_players.py` has checked: 32 bytes, or 64 bits.
pub fn seed(value: &Bound<'_, PyAny>) -> PyResult<Seed> {
    match value.cast::<PyBytes>() {
        Ok(bytes) => Ok(Seed(bytes.as_bytes().try_into()?)),
        Err(_) => value.extract().map(Seed::from_u64),
    }
}

pub fn racks(racks: &[Bound<'_, PyAny>]) -> PyResult<Vec<Vec<Tile>>> {
    racks.iter().map(|rack| Ok(convert::tiles(rack, &mut Scratch::new())?.to_vec())).collect()
}

pub fn borrowed(racks: &[Vec<Tile>]) -> Vec<&[Tile]> {
    racks.iter().map(Vec::as_slice).collect()
}

/// Calls the clock, and rounds its seconds to the millisecond.
#[inline]
pub fn now(clock: &Bound<'_, PyAny>) -> PyResult<Millis> {
    let reading = clock.call0()?;
    let millis = match reading.extract::<f64>() {
        Ok(seconds) if !reading.is_instance_of::<PyBool>() => (seconds * 1000.0).round(),
        Err(error) if error.is_instance_of::<PyOverflowError>(clock.py()) => f64::INFINITY,
        _ => return Err(errors::wrong_type("the clock must return a number", &reading)),
    };
    if millis.abs() <= MAX_TIME as f64 {
        return Ok(millis as Millis);
    }
    let (most, reading) = (seconds(MAX_TIME), errors::quoted(&reading));
    Err(InvalidValue::new_err(format!(
        "the clock must return seconds, from -{most:e} to {most:e}, not {reading}"
    )))
}

pub fn seconds(millis: impl Into<Millis>) -> f64 {
    millis.into() as f64 / 1000.0
}
