//! Ctrl-C for work that runs without the GIL.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the GIL can mean waiting for another Python thread, so it is done seldom.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

pub struct Interrupt {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Interrupt {
    pub fn new() -> Self {
        let (caller, last_look) = (thread::current().id(), Mutex::new(Instant::now()));
        Self { caller, last_look, raised: OnceLock::new() }
    }

    /// Whether a signal handler has raised. Any thread may ask; only the caller's runs handlers.
    pub fn is_raised(&self) -> bool {
        if self.raised.get().is_none() && thread::current().id() == self.caller {
            let mut last_look = self.last_look.lock().unwrap_or_else(PoisonError::into_inner);
            if last_look.elapsed() >= SIGNAL_INTERVAL {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    self.raised.get_or_init(|| error);
                }
                *last_look = Instant::now();
            }
        }
        self.raised.get().is_some()
    }

    pub fn into_result(self) -> PyResult<()> {
        self.raised.into_inner().map_or(Ok(()), Err)
    }
}
