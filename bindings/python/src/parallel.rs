//! Long work without the GIL, on several threads, that still answers Ctrl-C.

use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::errors::{self, InvalidArgument};

const MAX_THREADS: usize = 256;

/// Taking the GIL can mean waiting for another Python thread, so it is done seldom.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The `threads` keyword: at least 1.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl Threads {
    /// Calls `work` on each chunk of `results`, with the index at which the chunk starts.
    ///
    /// The threads end with the call, because a lasting pool would hang in a forked process.
    pub fn fill<T: Send>(
        self,
        py: Python<'_>,
        results: &mut [T],
        chunk_len: usize,
        work: impl Fn(usize, &mut [T]) + Sync,
    ) -> PyResult<()> {
        let threads = self.0.min(results.len().div_ceil(chunk_len));
        let chunks = Mutex::new(results.chunks_mut(chunk_len).enumerate());
        let take = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
        let do_one = || take().map(|(index, chunk)| work(index * chunk_len, chunk)).is_some();
        py.detach(|| {
            thread::scope(|scope| {
                for _ in 1..threads {
                    // If the system has no thread to spare, the others do its share.
                    drop(thread::Builder::new().spawn_scoped(scope, || while do_one() {}));
                }
                let mut last_look = Instant::now();
                while do_one() {
                    if last_look.elapsed() >= SIGNAL_INTERVAL {
                        let signals = Python::try_attach(|py| py.check_signals());
                        signals.unwrap_or(Ok(())).inspect_err(|_| while take().is_some() {})?;
                        last_look = Instant::now();
                    }
                }
                Ok(())
            })
        })
    }
}

impl<'py> FromPyObject<'_, 'py> for Threads {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match value.extract::<usize>() {
            Ok(count @ 1..) if !value.is_instance_of::<PyBool>() => {
                Ok(Self(count.min(MAX_THREADS)))
            }
            Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
                Err(errors::wrong_type("threads must be an integer", &value))
            }
            _ if value.is_instance_of::<PyBool>() => {
                Err(errors::wrong_type("threads must be an integer", &value))
            }
            Err(_) if value.gt(0)? => Ok(Self(MAX_THREADS)),
            _ => Err(InvalidArgument::new_err(format!(
                "threads must be at least 1, not {}",
                errors::quoted(&value)
            ))),
        }
    }
}
