//! Game clocks. They are told how long a move took, and never look at the time.

use std::time::Duration;

/// The time that a player gets for a game.
///
/// ```
/// use railroad_engine::game::TimeControl;
/// use std::time::Duration;
///
/// let blitz = TimeControl::fischer(Duration::from_secs(180), Duration::from_secs(2));
/// assert_eq!(blitz.period_moves, 0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub main: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Byo-yomi: after the main time, this long for each run of `period_moves` moves.
    pub period: Duration,
    /// The moves due in each period; 0 without byo-yomi.
    pub period_moves: u32,
}

impl TimeControl {
    /// A main time, and a gain after each move.
    pub fn fischer(main: Duration, increment: Duration) -> TimeControl {
        TimeControl { main, increment, ..TimeControl::default() }
    }

    /// A main time, and then periods of so many moves. As in GTP, a period for
    /// no moves means no limit, which is `None`.
    pub fn canadian(main: Duration, period: Duration, moves: u32) -> Option<TimeControl> {
        if period.is_zero() {
            return Some(TimeControl::fischer(main, Duration::ZERO));
        }
        let control = TimeControl { main, period, period_moves: moves, ..TimeControl::default() };
        (moves > 0).then_some(control)
    }
}

/// One player's clock. The default has no limit.
///
/// ```
/// use railroad_engine::game::{Clock, TimeControl};
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let mut clock = Clock::new(Some(TimeControl::fischer(seconds(60), seconds(2))));
/// clock.spend(seconds(10));
/// assert_eq!(clock.left(), Some(seconds(52)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    control: Option<TimeControl>,
    left: Option<Duration>,
    moves_due: u32,
}

impl Clock {
    /// A full clock.
    pub fn new(control: Option<TimeControl>) -> Clock {
        Clock { control, left: control.map(|control| control.main), moves_due: 0 }
    }

    /// What the clock was set to.
    pub fn control(&self) -> Option<TimeControl> {
        self.control
    }

    /// What is left of the main time, or of this period. `None` without a limit.
    pub fn left(&self) -> Option<Duration> {
        self.left
    }

    /// The moves still due in this period; 0 during the main time.
    pub fn moves_due(&self) -> u32 {
        self.moves_due
    }

    /// Fills the clock again, for a new game.
    pub fn restart(&mut self) {
        *self = Clock::new(self.control);
    }

    /// Takes someone else's word for what is left.
    pub fn correct(&mut self, left: Duration, moves_due: u32) {
        self.left = Some(left);
        self.moves_due = moves_due;
    }

    /// Counts a move that took this long. An overdrawn clock is an empty one.
    pub fn spend(&mut self, used: Duration) {
        let Some(mut left) = self.left else { return };
        let control = self.control.unwrap_or_default();
        let has_periods = control.period_moves > 0;
        if has_periods && self.moves_due == 0 && used >= left {
            left = left.saturating_add(control.period);
            self.moves_due = control.period_moves;
        }
        if self.moves_due != 1 {
            let left = left.saturating_sub(used).saturating_add(control.increment);
            self.correct(left, self.moves_due.saturating_sub(1));
        } else if has_periods {
            self.correct(control.period, control.period_moves);
        }
        // Else only a correction told of periods, and the next is taken to be like this one.
    }
}
