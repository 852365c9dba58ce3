//! Background searches pause while the browser draws a new position. With few cores, it would
//! else wait for the one that they use. A lower priority would serve too, but then any other
//! program could starve a review.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Enough for a slow machine to store a move and draw it.
const PAUSE: Duration = Duration::from_millis(60);
/// How long a run of pauses may be, such as those for picking, aiming and placing a tile.
const LONGEST_RUN: Duration = Duration::from_millis(600);

struct Pauses {
    end: Instant,
    /// When the searches will have run for as long as they were paused.
    repaid: Instant,
}

pub struct RightOfWay(Mutex<Pauses>);

impl RightOfWay {
    pub fn new(now: Instant) -> RightOfWay {
        RightOfWay(Mutex::new(Pauses { end: now, repaid: now }))
    }

    fn pauses(&self) -> MutexGuard<'_, Pauses> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts or extends a pause, unless that would leave the searches less than half of the time.
    pub fn claim(&self, now: Instant) {
        let mut pauses = self.pauses();
        let end = now + PAUSE;
        let added = end.saturating_duration_since(pauses.end.max(now));
        let repaid = pauses.repaid.max(now) + 2 * added;
        if repaid <= end + LONGEST_RUN {
            *pauses = Pauses { end, repaid };
        }
    }

    fn time_to_wait(&self, now: Instant) -> Duration {
        self.pauses().end.saturating_duration_since(now)
    }

    /// Sleeps until the pause, if there is one, is over.
    pub fn give_way(&self) {
        thread::sleep(self.time_to_wait(Instant::now()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each millisecond, whether the searches pause in it.
    fn pauses_when_claimed_every(interval: u64, millis: u64) -> Vec<bool> {
        let start = Instant::now();
        let right_of_way = RightOfWay::new(start);
        let is_paused = |elapsed: u64| {
            let now = start + Duration::from_millis(elapsed);
            if elapsed.is_multiple_of(interval) {
                right_of_way.claim(now);
            }
            !right_of_way.time_to_wait(now).is_zero()
        };
        (0..millis).map(is_paused).collect()
    }

    #[test]
    fn a_pause_ends() {
        let pauses = pauses_when_claimed_every(1000, 1000);
        assert_eq!(pauses.iter().rposition(|&is_paused| is_paused), Some(59));
    }

    #[test]
    fn claims_in_quick_succession_make_one_pause() {
        assert!(!pauses_when_claimed_every(50, 500).contains(&false));
    }

    #[test]
    fn searches_keep_half_of_the_time_however_often_it_is_claimed() {
        for interval in [1, 7, 50, 61, 100] {
            let pauses = pauses_when_claimed_every(interval, 60_000);
            let paused = pauses.iter().filter(|&&is_paused| is_paused).count();
            assert!((29_500..30_500).contains(&paused), "{paused} ms, every {interval}");
        }
    }
}
