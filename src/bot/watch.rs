//! Looking at a search while it runs, and ending it in time.

use std::time::Duration;

use web_time::Instant;

use super::search::Report;
use super::{Analysis, time};

/// How often a watcher is called, and so how soon it can stop a search.
const WATCH_INTERVAL: Duration = Duration::from_millis(1);

/// A search that is under way, as its watcher sees it.
///
/// ```
/// # use railroad_engine::session::*;
/// let watcher = |search: &Search| search.analysis().is_none_or(|so_far| so_far.moves.len() < 3);
/// let request = SearchRequest::from(Limits::infinite()).watcher(watcher);
/// assert!(Session::new(None).search(request).unwrap().moves.len() >= 3);
/// ```
pub struct Search<'a> {
    report: Option<Report<'a>>,
    playouts: u64,
    elapsed: Duration,
}

impl Search<'_> {
    /// The time since it began.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The playouts so far.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// What it has found so far; `None` while the solver is at work.
    pub fn analysis(&self) -> Option<Analysis> {
        let Search { report, playouts, elapsed } = *self;
        Some(Analysis { playouts, elapsed, ..report?.analysis() })
    }
}

/// Keeps a search to its time, and calls its watcher now and then.
pub struct Timer<'a> {
    pub started: Instant,
    /// The share of a clock that an ordinary move takes. A clear choice gets less, a close one more.
    pub usual_time: Option<Duration>,
    next_watch: Duration,
    watcher: Box<dyn FnMut(&Search) -> bool + 'a>,
    /// A watcher may say no only once, and that holds for all stages of the search.
    stopped: bool,
}

impl<'a> Timer<'a> {
    pub fn new(watcher: Box<dyn FnMut(&Search) -> bool + 'a>) -> Timer<'a> {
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
            self.stopped = !(self.watcher)(&Search { report, playouts, elapsed })
                || self.usual_time.zip(report).is_some_and(is_decided);
        }
        !self.stopped && allowed.is_none_or(|allowed| elapsed < allowed)
    }
}
