//! How much of a clock a move may use.

use std::time::Duration;

use crate::game::{Clock, Position};

/// A close choice may take this many times the usual time.
const MOST_STRETCH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub usual: Duration,
    pub most: Duration,
}

/// The time for the next move, leaving `lag` for each move to reach the controller.
pub fn allowance(clock: &Clock, position: &Position, lag: Duration) -> Option<Allowance> {
    let left = clock.left()?;
    let control = clock.control().unwrap_or_default();
    let moves = expected_moves(position);
    // Time that a period leaves over is lost, so there is nothing to save up.
    let fixed = |time: Duration| {
        let time = time.saturating_sub(lag);
        Some(Allowance { usual: time, most: time })
    };
    if clock.moves_due() > 0 {
        return fixed(left / clock.moves_due().min(moves) / 10 * 9);
    }
    if control.period_moves > 0 {
        let overtime = control.period / control.period_moves / 10 * 9;
        return fixed((left / moves).saturating_add(overtime));
    }
    let reserve = lag * 2 + lag.saturating_sub(control.increment) * moves;
    let usable = left.saturating_sub(reserve);
    let share = usable / expected_choices(position).min(moves + 1);
    let usual = share.saturating_add(control.increment / 10 * 8).min(usable / 2);
    Some(Allowance { usual, most: usual.saturating_mul(MOST_STRETCH).min(usable / 2) })
}

/// The time that a choice deserves, by the share of the search that agrees on it.
pub fn deserved(usual: Duration, agreement: f32) -> Duration {
    // From 0.4 times the usual time when all agree, to 2.4 times when half do.
    let percent = 40.0 + 400.0 * (1.0 - agreement);
    (usual / 100).saturating_mul(percent as u32)
}

/// About how many more tiles the side to move will place.
fn expected_moves(position: &Position) -> u32 {
    let side = position.turn();
    let own_room = (position.empty() & position.enclosed(side)).count();
    let share = (position.free_cells(side).count() + own_room) / 4 + 2;
    share.min(position.hand(side).len() as u32).max(1)
}

/// About how many of those need thought. Territories take much of the shared room, and
/// filling them takes the solver no time.
fn expected_choices(position: &Position) -> u32 {
    position.shared_cells().pairable().count() / 7 + 3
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
            .map(|time| time.most)
    }

    #[test]
    fn main_time_is_spread_over_the_game() {
        let first = allowance(&Clock::new(TimeControl::canadian(seconds(60.0), Duration::ZERO, 0)));
        assert!((seconds(4.0)..seconds(12.0)).contains(&first.unwrap()));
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
