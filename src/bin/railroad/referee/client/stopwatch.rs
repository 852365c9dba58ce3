//! Timing an engine without charging it for time in which the referee did not run.

use std::time::{Duration, Instant};

/// The longest single wait, so that a longer gap between two readings shows a stall.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
/// A gap of this length is no jitter of the scheduler: the referee was suspended or starved.
const STALL: Duration = Duration::from_millis(150);

pub struct Stopwatch {
    limit: Duration,
    last_reading: Instant,
    elapsed: Duration,
    /// The sum of the timings before this one, since it was last taken.
    earlier: Duration,
    stalled: Duration,
}

impl Stopwatch {
    pub fn new() -> Stopwatch {
        Stopwatch {
            limit: Duration::ZERO,
            last_reading: Instant::now(),
            elapsed: Duration::ZERO,
            earlier: Duration::ZERO,
            stalled: Duration::ZERO,
        }
    }

    pub fn restart(&mut self, limit: Duration) {
        self.limit = limit;
        self.last_reading = Instant::now();
        self.earlier += std::mem::take(&mut self.elapsed);
    }

    /// Reads the time, and says whether it is still within the limit.
    pub fn tick(&mut self) -> bool {
        let now = Instant::now();
        let gap = now - self.last_reading;
        self.last_reading = now;
        if gap >= STALL {
            self.stalled += gap;
        } else {
            self.elapsed += gap;
        }
        self.elapsed <= self.limit
    }

    /// How long to wait before the next reading.
    pub fn patience(&self) -> Duration {
        self.limit.saturating_sub(self.elapsed).min(LONGEST_WAIT)
    }

    pub fn limit(&self) -> Duration {
        self.limit
    }

    /// From the restart to the last reading, without stalls. It then counts towards no total.
    pub fn take_elapsed(&mut self) -> Duration {
        std::mem::take(&mut self.elapsed)
    }

    /// All the time that has not been taken yet.
    pub fn take_total(&mut self) -> Duration {
        std::mem::take(&mut self.earlier) + self.take_elapsed()
    }

    /// The length of all stalls since the last call.
    pub fn take_stalled(&mut self) -> Duration {
        std::mem::take(&mut self.stalled)
    }
}
