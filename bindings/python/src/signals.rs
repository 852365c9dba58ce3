//! Noticing Ctrl-C while the GIL is released.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Looking takes the GIL, for which a busy thread makes one wait 5 ms.
const INTERVAL: Duration = Duration::from_millis(200);

pub struct Signals {
    looked: Instant,
    raised: PyResult<()>,
}

impl Signals {
    pub fn new() -> Signals {
        Signals { looked: Instant::now(), raised: Ok(()) }
    }

    /// Whether no signal's handler has raised an exception.
    pub fn are_quiet(&mut self) -> bool {
        if self.looked.elapsed() >= INTERVAL && self.raised.is_ok() {
            // At the interpreter's exit a daemon thread cannot attach any more.
            self.raised = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            self.looked = Instant::now();
        }
        self.raised.is_ok()
    }

    pub fn finish(self) -> PyResult<()> {
        self.raised
    }
}
