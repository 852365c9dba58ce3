//! How long an engine may take for its next move.

use std::time::Duration;

use crate::referee::client::{Clock, Limits};

/// By default any move may pass its `movetime` by this much: many turns of a busy scheduler.
const USUAL_MARGIN: Duration = Duration::from_millis(50);
/// And the moves of one game by this much more in all, for a collection of garbage or a late start.
const USUAL_RESERVE: Duration = Duration::from_millis(250);

pub enum Timekeeper {
    Unlimited,
    Clock {
        clock: Clock,
        margin: Duration,
    },
    MoveTime {
        time: Duration,
        margin: Duration,
        reserve: Duration,
        /// On the commands since its last move, in which it could think as well.
        spent: Duration,
    },
}

impl Timekeeper {
    /// At the start of a game. `margin` is the one that was asked for, if any.
    pub fn new(limits: Limits, margin: Option<Duration>) -> Timekeeper {
        match (limits.clock, limits.movetime_ms) {
            (Some(control), _) => Timekeeper::Clock {
                clock: Clock { left: control.main, increment: control.increment },
                margin: margin.unwrap_or_default(),
            },
            (None, Some(ms)) => Timekeeper::MoveTime {
                time: Duration::from_millis(ms),
                margin: margin.unwrap_or(USUAL_MARGIN),
                reserve: margin.map_or(USUAL_RESERVE, |_| Duration::ZERO),
                spent: Duration::ZERO,
            },
            (None, None) => Timekeeper::Unlimited,
        }
    }

    pub fn clock(&self) -> Option<Clock> {
        match *self {
            Timekeeper::Clock { clock, .. } => Some(clock),
            _ => None,
        }
    }

    /// The time after which the next move loses the game.
    pub fn flag_fall(&self) -> Option<Duration> {
        match *self {
            Timekeeper::Unlimited => None,
            Timekeeper::Clock { clock, margin } => Some(clock.left + margin),
            Timekeeper::MoveTime { time, margin, reserve, spent } => {
                Some((time + margin + reserve).saturating_sub(spent))
            }
        }
    }

    /// What the next move is held to, for a forfeit's detail.
    pub fn limit_text(&self) -> String {
        match *self {
            Timekeeper::Unlimited => "there was no limit".to_owned(),
            Timekeeper::Clock { clock, .. } => format!("{} ms were left", clock.left.as_millis()),
            Timekeeper::MoveTime { time, margin, reserve, .. } => format!(
                "no move within {} ms and the {} ms of margin that were left",
                time.as_millis(),
                (margin + reserve).as_millis()
            ),
        }
    }

    /// For a command between two of its moves.
    pub fn charge_command(&mut self, taken: Duration) {
        if let Timekeeper::MoveTime { spent, .. } = self {
            *spent += taken;
        }
    }

    pub fn charge_move(&mut self, taken: Duration) {
        match self {
            Timekeeper::Unlimited => {}
            Timekeeper::Clock { clock, .. } => {
                clock.left = clock.left.saturating_sub(taken) + clock.increment;
            }
            Timekeeper::MoveTime { time, margin, reserve, spent } => {
                let excess = (taken + std::mem::take(spent)).saturating_sub(*time + *margin);
                *reserve = reserve.saturating_sub(excess);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of the move that loses at 100 ms a move, if each takes so long after so long a `play`.
    fn losing_move(margin: Option<u64>, play: u64, moves: &[u64]) -> Option<usize> {
        let limits = Limits { movetime_ms: Some(100), ..Limits::default() };
        let mut keeper = Timekeeper::new(limits, margin.map(Duration::from_millis));
        let index = moves.iter().copied().map(Duration::from_millis).position(|taken| {
            keeper.charge_command(Duration::from_millis(play));
            let is_late = Some(taken) > keeper.flag_fall();
            keeper.charge_move(taken);
            is_late
        });
        index.map(|index| index + 1)
    }

    #[test]
    fn jitter_and_one_long_pause_are_forgiven_and_a_habit_is_not() {
        assert_eq!(losing_move(None, 0, &[150; 50]), None);
        assert_eq!(losing_move(None, 0, &[100, 400, 150, 100]), None);
        assert_eq!(losing_move(None, 0, &[100, 401]), Some(2));
        assert_eq!(losing_move(None, 0, &[260; 50]), Some(3));
        assert_eq!(losing_move(None, 259, &[1; 50]), Some(3));
        assert_eq!(losing_move(Some(0), 0, &[100, 101]), Some(2));
        assert_eq!(losing_move(Some(160), 0, &[260; 50]), None);
    }
}
