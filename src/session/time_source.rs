// These are the standard library's, except in a browser, where those would panic.
use web_time::{Instant, SystemTime};

/// Where a session gets the time for its clocks, and the date for its records.
/// A search keeps to its limit by the system's clock in any case.
///
/// ```
/// use railroad_engine::session::{Session, TimeSource};
/// use std::time::{Instant, SystemTime};
///
/// struct Frozen(Instant);
///
/// impl TimeSource for Frozen {
///     fn now(&self) -> Instant {
///         self.0
///     }
///
///     fn calendar_time(&self) -> SystemTime {
///         SystemTime::UNIX_EPOCH
///     }
/// }
///
/// let session = Session::with_time_source(None, Frozen(Instant::now()));
/// assert!(session.record().to_string().contains("DT[1970-01-01]"));
/// ```
pub trait TimeSource: Send {
    /// The present moment, for timing a move.
    fn now(&self) -> Instant;

    /// The present moment, for dating a game.
    fn calendar_time(&self) -> SystemTime;
}

/// The time source of the operating system, which [`Session::new`](super::Session::new) uses.
///
/// ```
/// # use railroad_engine::session::*;
/// assert!(Session::with_time_source(None, SystemClock).record().property(0, "DT").is_some());
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

impl TimeSource for SystemClock {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn calendar_time(&self) -> SystemTime {
        SystemTime::now()
    }
}
