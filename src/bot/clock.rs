//! Game clocks, and how much of one a move may use.

use std::time::Duration;

use crate::game::Position;

/// The time that a player gets for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeControl {
    pub main: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Byo-yomi: after the main time, this long for each run of `period_moves` moves.
    pub period: Duration,
    pub period_moves: u32,
}

impl TimeControl {
    /// GTP's form, in which a period for no moves means no limit.
    pub fn canadian(main: Duration, period: Duration, moves: u32) -> Option<TimeControl> {
        let period_moves = if period.is_zero() { 0 } else { moves };
        (period.is_zero() || moves > 0).then_some(TimeControl {
            main,
            period,
            period_moves,
            ..Default::default()
        })
    }
}

/// One player's clock. The default has no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    control: Option<TimeControl>,
    left: Option<Duration>,
    /// The moves still due in this period; 0 during the main time.
    moves_due: u32,
}

impl Clock {
    pub fn new(control: Option<TimeControl>) -> Clock {
        Clock { control, left: control.map(|control| control.main), moves_due: 0 }
    }

    pub fn restart(&mut self) {
        *self = Clock::new(self.control);
    }

    /// Takes the controller's word for what is left.
    pub fn correct(&mut self, left: Duration, moves_due: u32) {
        (self.left, self.moves_due) = (Some(left), moves_due);
    }

    /// Counts a move, for controllers that do not say what is left.
    pub fn spend(&mut self, used: Duration) {
        let (Some(mut left), control) = (self.left, self.control.unwrap_or_default()) else {
            return;
        };
        if self.moves_due == 0 && control.period_moves > 0 && used >= left {
            (left, self.moves_due) = (left + control.period, control.period_moves);
        }
        (self.left, self.moves_due) = match self.moves_due {
            1 if control.period_moves == 0 => (Some(left), 1),
            1 => (Some(control.period), control.period_moves),
            due => (Some(left.saturating_sub(used) + control.increment), due.saturating_sub(1)),
        };
    }

    /// The time for the next move, leaving `lag` for each move to reach the controller.
    pub fn allowance(&self, position: &Position, lag: Duration) -> Option<Duration> {
        let (left, control) = (self.left?, self.control.unwrap_or_default());
        let moves = expected_moves(position);
        if self.moves_due > 0 {
            return Some((left / self.moves_due.min(moves)).mul_f32(0.9).saturating_sub(lag));
        }
        if control.period_moves > 0 {
            let overtime = (control.period / control.period_moves).mul_f32(0.9);
            return Some((left / moves + overtime).saturating_sub(lag));
        }
        let reserve = lag * 2 + lag.saturating_sub(control.increment) * moves;
        let usable = left.saturating_sub(reserve);
        Some((usable / (moves + 1) + control.increment.mul_f32(0.8)).min(usable / 2))
    }
}

/// About how many more tiles the side to move will place.
fn expected_moves(position: &Position) -> u32 {
    let side = position.turn();
    let own_room = (position.empty() & position.enclosed(side)).count();
    let share = (position.free_cells(side).count() + own_room) / 4 + 2;
    share.min(position.hand(side).len() as u32).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Side};

    const LAG: Duration = Duration::from_millis(10);

    fn seconds(count: f64) -> Duration {
        Duration::from_secs_f64(count)
    }

    fn allowance(clock: &Clock) -> Option<Duration> {
        clock.allowance(&Position::new(&Rules::default(), Side::Rail), LAG)
    }

    #[test]
    fn main_time_is_spread_over_the_game() {
        let first = allowance(&Clock::new(TimeControl::canadian(seconds(60.0), Duration::ZERO, 0)));
        assert!((seconds(1.5)..seconds(4.0)).contains(&first.unwrap()));
    }

    #[test]
    fn a_period_for_no_moves_is_no_limit() {
        assert_eq!(
            allowance(&Clock::new(TimeControl::canadian(seconds(1.0), seconds(1.0), 0))),
            None
        );
    }

    #[test]
    fn byo_yomi_periods_are_kept_and_renewed() {
        let mut clock = Clock::new(TimeControl::canadian(Duration::ZERO, seconds(10.0), 5));
        for _ in 0..3 {
            let mut period = Duration::ZERO;
            for _ in 0..5 {
                let used = allowance(&clock).unwrap() + LAG;
                clock.spend(used);
                period += used;
            }
            assert!((seconds(8.0)..seconds(10.0)).contains(&period), "{period:?}");
        }
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_given() {
        let control =
            TimeControl { main: seconds(0.1), increment: seconds(5.0), ..Default::default() };
        assert!(allowance(&Clock::new(Some(control))).unwrap() + LAG < control.main);
    }

    #[test]
    fn a_restart_forgets_the_last_game() {
        let mut clock = Clock::default();
        clock.correct(Duration::ZERO, 0);
        assert_eq!(allowance(&clock), Some(Duration::ZERO));
        clock.restart();
        assert_eq!(allowance(&clock), None);
    }
}
