//! Pictures are drawn in Python, which owns display.

use pyo3::prelude::*;

/// Calls the function `painter` of `rummicore._pictures` on a value.
pub fn svg<'py>(painter: &str, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    value.py().import("rummicore._pictures")?.call_method1(painter, (value,))
}
