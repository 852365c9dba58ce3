//! Background searches pause while the browser draws a new position. With few cores, it would
//! else wait for the one that they use.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Enough for a slow machine to store a move and draw it.
const PAUSE: Duration = Duration::from_millis(40);

/// When the last pause ends.
#[derive(Default)]
pub struct RightOfWay(Mutex<Option<Instant>>);

impl RightOfWay {
    fn end(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a pause, unless that would leave the searches less than half of the time.
    pub fn claim(&self, now: Instant) {
        let mut end = self.end();
        if end.is_none_or(|end| now >= end + PAUSE) {
            *end = Some(now + PAUSE);
        }
    }

    fn time_to_wait(&self, now: Instant) -> Duration {
        self.end().map_or(Duration::ZERO, |end| end.saturating_duration_since(now))
    }

    /// Sleeps until the pause, if there is one, is over.
    pub fn give_way(&self) {
        thread::sleep(self.time_to_wait(Instant::now()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_keep_half_of_the_time_however_often_it_is_claimed() {
        let right_of_way = RightOfWay::default();
        let start = Instant::now();
        assert_eq!(right_of_way.time_to_wait(start), Duration::ZERO);
        let mut paused = 0;
        for now in (0..800).map(|millis| start + Duration::from_millis(millis)) {
            right_of_way.claim(now);
            paused += u32::from(!right_of_way.time_to_wait(now).is_zero());
        }
        assert_eq!(paused, 400);
    }
}
