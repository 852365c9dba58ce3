//! Looking at a search while it runs, and ending it in time.

use std::time::{Duration, Instant};

use super::eval::Forecast;
use super::search::{Candidate, Report};
use super::time;

/// How often a watcher is called, and so how soon it can stop a search.
const WATCH_INTERVAL: Duration = Duration::from_millis(1);

/// Looks at a running search, and says whether it may go on.
pub type Watcher<'a> = &'a mut dyn FnMut(&Progress) -> bool;

/// A search under way, or just ended.
pub struct Progress<'a> {
    /// `None` while the solver is at work.
    pub(super) report: Option<Report<'a>>,
    pub playouts: u64,
    pub elapsed: Duration,
}

impl Progress<'_> {
    /// The best `count` moves so far, best first.
    pub fn candidates(&self, count: usize) -> Vec<Candidate> {
        self.report.map(|report| report.candidates(count)).unwrap_or_default()
    }

    /// For the side to move. A search that has ended has one.
    pub fn forecast(&self) -> Option<Forecast> {
        self.report?.forecast()
    }

    /// The final lead of the side to move under perfect play, if that is known for sure.
    pub fn proved(&self) -> Option<i32> {
        self.report?.proved()
    }
}

/// Keeps a search to its time, and calls its watcher now and then.
pub struct Timer<'a> {
    pub started: Instant,
    /// The share of a clock that an ordinary move takes.
    pub usual_time: Option<Duration>,
    next_watch: Duration,
    watcher: Watcher<'a>,
    /// A watcher may say no only once, and that holds for all stages of the search.
    stopped: bool,
}

impl Timer<'_> {
    pub fn new(watcher: Watcher<'_>) -> Timer<'_> {
        let started = Instant::now();
        Timer { started, usual_time: None, next_watch: WATCH_INTERVAL, watcher, stopped: false }
    }

    pub fn go_on(
        &mut self,
        allowed: Option<Duration>,
        report: Option<Report>,
        playouts: u64,
    ) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_watch && !self.stopped {
            self.next_watch = elapsed + WATCH_INTERVAL;
            let is_decided = |(usual, report): (Duration, Report)| {
                elapsed >= time::deserved(usual, report.agreement())
            };
            self.stopped = !(self.watcher)(&Progress { report, playouts, elapsed })
                || self.usual_time.zip(report).is_some_and(is_decided);
        }
        !self.stopped && allowed.is_none_or(|allowed| elapsed < allowed)
    }
}
