//! What the user can set.

use std::time::Duration;

use super::eval::Weights;
use super::level::Method;
use super::search::{Settings, Tuning};
use super::{Level, Limits, Strength};

/// How the bot plays. Start from the default, and change what you need.
///
/// ```
/// use railroad_engine::session::Options;
///
/// let mut options = Options::default();
/// options.threads = 2;
/// options.set("playouts", "500")?;
/// assert_eq!(options.limits().playouts, Some(500));
/// assert!(options.settings().any(|setting| setting.name == "threads" && setting.value == "2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// `None` for full strength.
    pub level: Option<Level>,
    /// A strength on the scale of the levels, from 0 (level 1) to 2,426 (level 9). It
    /// takes the place of [`Options::level`].
    pub elo: Option<u32>,
    /// The threads that search, from 1 to 256.
    pub threads: usize,
    /// The most time for a move.
    pub move_time: Option<Duration>,
    /// A fixed effort for a move, in place of the level's.
    pub playouts: Option<u64>,
    /// The memory of the search, from 1 to 65,536 MiB.
    pub memory_mib: usize,
    /// Kept back on a clock for each move's way to the controller; at most a minute.
    pub lag: Duration,
    /// Whether the bot searches on the opponent's time.
    pub ponder: bool,
    /// The bot resigns when its chance to win is under this many per cent, at most 50.
    /// With 0 it never does.
    pub resign_percent: u8,
    /// Makes the bot a copier, to test others against. It answers a move with its image unless that
    /// loses more than this many per cent of the game, so with 100 whenever it can. 0 is off.
    pub copy_percent: u8,
    /// The network's weights. The strengths of the levels hold for those that were anchored.
    pub weights: Weights,
    pub(crate) tuning: Tuning,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            level: None,
            elo: None,
            threads: 1,
            move_time: None,
            playouts: None,
            memory_mib: 256,
            lag: Duration::from_millis(20),
            ponder: false,
            resign_percent: 0,
            copy_percent: 0,
            weights: Weights::default(),
            tuning: Tuning::DEFAULT,
        }
    }
}

impl Options {
    /// What [`Options::elo`] and [`Options::level`] say.
    pub fn strength(&self) -> Strength {
        self.elo.map(Strength::Elo).or(self.level.map(Strength::Level)).unwrap_or(Strength::Full)
    }

    /// The time and the effort that these options set for a move, by number or by level.
    pub fn limits(&self) -> Limits {
        let of_level = match self.strength().method(&self.weights, false) {
            Some(Method::Search { playouts, .. }) => Some(playouts),
            _ => None,
        };
        Limits { playouts: self.playouts.or(of_level), ..self.stated_limits() }
    }

    pub(super) fn stated_limits(&self) -> Limits {
        Limits { time: self.move_time, playouts: self.playouts }
    }

    /// Small enough that doubling it delays a stop by a few milliseconds only.
    pub(super) fn solver_bytes(&self) -> usize {
        ((self.memory_mib << 20) / 16).min(16 << 20)
    }

    pub(super) fn search_settings(&self, plays_a_level: bool) -> Settings {
        // Another sixteenth is left for the rest of the program.
        let bytes = (self.memory_mib << 20) / 8 * 7;
        // A level that copied would draw with far stronger players, and its strength is promised.
        let weights =
            if plays_a_level { self.weights.ignoring_symmetry() } else { self.weights.clone() };
        let tuning = if plays_a_level { Tuning::OF_LEVELS } else { self.tuning };
        Settings { weights, tuning, bytes }
    }
}
