//! What the user can set, and the limits of one search that follow from it.

use std::time::Duration;

use super::Clock;
use super::level::{Method, method};
use crate::game::Position;

/// The time for a move when nothing else limits it.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub level: Option<u8>,
    pub threads: usize,
    pub move_time: Option<Duration>,
    pub playouts: Option<u64>,
    /// For the tree and the solver's table together.
    pub memory_mib: usize,
    /// Kept back on a clock, for each move's way to the controller.
    pub lag: Duration,
    pub ponder: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            level: None,
            threads: 1,
            move_time: None,
            playouts: None,
            memory_mib: 256,
            lag: Duration::from_millis(20),
            ponder: false,
        }
    }
}

/// A search ends at the first of these. The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub playouts: Option<u64>,
}

impl Limits {
    pub fn playouts(playouts: u64) -> Limits {
        Limits { time: None, playouts: Some(playouts) }
    }
}

impl Settings {
    /// The effort that was set by number or by level.
    pub fn effort(&self) -> Option<u64> {
        self.playouts.or(match self.level.map(method) {
            Some(Method::Search { playouts }) => Some(playouts),
            _ => None,
        })
    }

    /// The limits for a move on this clock.
    pub fn limits(&self, position: &Position, clock: &Clock) -> Limits {
        let time =
            [self.move_time, clock.allowance(position, self.lag)].into_iter().flatten().min();
        let playouts = self.effort();
        Limits { time: time.or(playouts.is_none().then_some(DEFAULT_MOVE_TIME)), playouts }
    }

    /// Small enough that doubling it delays a stop by a few milliseconds only.
    pub(super) fn solver_bytes(&self) -> usize {
        ((self.memory_mib << 20) / 16).min(16 << 20)
    }

    /// Another sixteenth is left for pruning, and for the rest of the program.
    pub(super) fn tree_bytes(&self) -> usize {
        (self.memory_mib << 20) / 8 * 7
    }
}
