//! How much of a clock a move may use.

use std::time::Duration;

use crate::game::{Clock, Position};

/// The time for the next move, leaving `lag` for each move to reach the controller.
pub fn allowance(clock: &Clock, position: &Position, lag: Duration) -> Option<Duration> {
    let left = clock.left()?;
    let control = clock.control().unwrap_or_default();
    let moves = expected_moves(position);
    if clock.moves_due() > 0 {
        return Some((left / clock.moves_due().min(moves) / 10 * 9).saturating_sub(lag));
    }
    if control.period_moves > 0 {
        let overtime = control.period / control.period_moves / 10 * 9;
        return Some((left / moves).saturating_add(overtime).saturating_sub(lag));
    }
    let reserve = lag * 2 + lag.saturating_sub(control.increment) * moves;
    let usable = left.saturating_sub(reserve);
    Some((usable / (moves + 1)).saturating_add(control.increment / 10 * 8).min(usable / 2))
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
    use crate::game::{Rules, Side, TimeControl};

    const LAG: Duration = Duration::from_millis(10);

    fn seconds(count: f64) -> Duration {
        Duration::from_secs_f64(count)
    }

    fn allowance(clock: &Clock) -> Option<Duration> {
        super::allowance(clock, &Position::new(&Rules::default(), Side::Rail), LAG)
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
        let control = TimeControl::fischer(seconds(0.1), seconds(5.0));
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
