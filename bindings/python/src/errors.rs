//! The package's exceptions, which `_errors.py` defines.

use pyo3::exceptions::PyTypeError;
use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::types::PySlice;
use rummicore::notation;
use rummicore::table::BytesError;

import_exception!(rummicore._errors, GameOver);
import_exception!(rummicore._errors, IllegalMove);
import_exception!(rummicore._errors, InvalidMeld);
import_exception!(rummicore._errors, InvalidPosition);
import_exception!(rummicore._errors, InvalidRules);
import_exception!(rummicore._errors, InvalidValue);
import_exception!(rummicore._errors, NotYourTurn);
import_exception!(rummicore._errors, NotationError);
import_exception!(rummicore._errors, RummicoreError);
import_exception!(rummicore._errors, SaveError);
import_exception!(rummicore._errors, SearchLimit);
import_exception!(rummicore._errors, StaleAction);
import_exception!(rummicore._errors, TimeExpired);
import_exception!(rummicore._errors, TooLarge);

#[cold]
pub fn from_notation(error: notation::NotationError) -> PyErr {
    if error.is_too_large() {
        TooLarge::new_err(error.to_string())
    } else {
        NotationError::new_err(error.to_string())
    }
}

#[cold]
pub fn from_bytes(error: BytesError) -> PyErr {
    match error {
        BytesError::TooLarge => TooLarge::new_err(error.to_string()),
        BytesError::NotATile { .. } => NotationError::new_err(error.to_string()),
    }
}

/// A `TypeError` that reads "`expectation`, not int".
#[cold]
pub fn wrong_type(expectation: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(_) if found.is_none() => PyTypeError::new_err(format!("{expectation}, not None")),
        Ok(name) => PyTypeError::new_err(format!("{expectation}, not {name}")),
        Err(error) => error,
    }
}

/// A caller's value as a message quotes it: short, and free of control codes.
#[cold]
pub fn quoted(value: &Bound<'_, PyAny>) -> String {
    const LONGEST: usize = 40;
    // The repr of huge text or a huge list would be as huge.
    let head = PySlice::new(value.py(), 0, LONGEST as isize, 1);
    let is_long = value.len().is_ok_and(|len| len > LONGEST);
    let head = is_long.then(|| value.get_item(head).ok()).flatten();
    // Python refuses to print an integer of thousands of digits.
    let Ok(repr) = head.as_ref().unwrap_or(value).repr() else {
        return "a value too large to print".into();
    };
    let repr = repr.to_string_lossy();
    let mut shown = repr.chars().filter(|c| !c.is_control());
    let start: String = shown.by_ref().take(LONGEST).collect();
    if shown.next().is_some() { start + "..." } else { start }
}
