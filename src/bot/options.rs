//! What the user can set, and the limits of one search that follow from it.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::eval::Weights;
use super::level::{HIGHEST_ELO, LEVELS, Method, method_of_elo, method_of_level};
use super::search::{Settings, Tuning};
use super::time::allowance;
use crate::game::{Clock, Position};

/// The time for a move when nothing else limits it.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// A fixed strength, the same on every machine: 1 plays at random, and 9 is the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// `None` unless the number is from 1 to 9.
    pub fn new(number: u8) -> Option<Level> {
        LEVELS.contains(&number).then_some(Level(number))
    }

    /// From 1 to 9.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// How the bot plays. Start from the default, and change what you need.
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
    /// The network's weights. The strengths of the levels hold for the default ones.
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
            weights: Weights::default(),
            tuning: Tuning::DEFAULT,
        }
    }
}

/// The field of [`Options`] that is outside its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// [`Options::threads`].
    Threads,
    /// [`Options::memory_mib`].
    Memory,
    /// [`Options::lag`].
    Lag,
    /// [`Options::resign_percent`].
    Resign,
    /// [`Options::elo`].
    Elo,
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, range) = match self {
            OptionError::Threads => ("the number of threads", Options::THREADS),
            OptionError::Memory => ("the memory in MiB", Options::MEMORY_MIB),
            OptionError::Lag => ("the lag in milliseconds", Options::LAG_MS),
            OptionError::Resign => ("the chance in per cent to resign at", Options::RESIGN_PERCENT),
            OptionError::Elo => ("the strength in Elo", Options::ELO),
        };
        write!(f, "{what} must be from {} to {}", range.start(), range.end())
    }
}

impl std::error::Error for OptionError {}

/// A search ends at the first of these. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most time.
    pub time: Option<Duration>,
    /// The most playouts.
    pub playouts: Option<u64>,
    /// On a clock, the time for an ordinary move. A clear choice gets less, a close one more.
    pub(crate) usual_time: Option<Duration>,
}

impl Limits {
    /// A fixed effort.
    pub fn playouts(playouts: u64) -> Limits {
        Limits { playouts: Some(playouts), ..Limits::default() }
    }

    /// A fixed time.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }
}

impl Options {
    pub(crate) const THREADS: RangeInclusive<u64> = 1..=256;
    pub(crate) const MEMORY_MIB: RangeInclusive<u64> =
        1..=if usize::BITS < 64 { 2048 } else { 65_536 };
    /// Of the protocol and the flags: up to a day, and 0 for none.
    pub(crate) const MOVE_TIME_MS: RangeInclusive<u64> = 0..=86_400_000;
    pub(crate) const PLAYOUTS: RangeInclusive<u64> = 0..=2_000_000_000;
    pub(crate) const LAG_MS: RangeInclusive<u64> = 0..=60_000;
    pub(crate) const RESIGN_PERCENT: RangeInclusive<u64> = 0..=50;
    pub(crate) const ELO: RangeInclusive<u64> = 0..=HIGHEST_ELO as u64;

    pub(crate) fn check(&self) -> Result<(), OptionError> {
        if !Options::THREADS.contains(&(self.threads as u64)) {
            return Err(OptionError::Threads);
        }
        if !Options::MEMORY_MIB.contains(&(self.memory_mib as u64)) {
            return Err(OptionError::Memory);
        }
        if self.lag > Duration::from_millis(*Options::LAG_MS.end()) {
            return Err(OptionError::Lag);
        }
        if !Options::RESIGN_PERCENT.contains(&self.resign_percent.into()) {
            return Err(OptionError::Resign);
        }
        if self.elo.is_some_and(|elo| elo > HIGHEST_ELO) {
            return Err(OptionError::Elo);
        }
        Ok(())
    }

    /// These options without what weakens the bot.
    pub(crate) fn at_full_strength(&self) -> Options {
        Options { level: None, elo: None, ..self.clone() }
    }

    /// `None` for full strength.
    pub(super) fn method(&self) -> Option<Method> {
        self.elo.map(method_of_elo).or(self.level.map(|level| method_of_level(level.0)))
    }

    /// The effort that was set by number or by level.
    pub(crate) fn effort(&self) -> Option<u64> {
        self.playouts.or(match self.method() {
            Some(Method::Search { playouts, .. }) => Some(playouts),
            _ => None,
        })
    }

    /// The limits for a move on this clock.
    pub(crate) fn limits(&self, position: &Position, clock: &Clock) -> Limits {
        let on_clock = allowance(clock, position, self.lag);
        let time = self.move_time.into_iter().chain(on_clock.map(|share| share.most)).min();
        let usual_time = on_clock.map(|share| share.usual).filter(|&usual| Some(usual) < time);
        match (time, self.effort()) {
            (None, None) => Limits::time(DEFAULT_MOVE_TIME),
            (time, playouts) => Limits { time, playouts, usual_time },
        }
    }

    /// Small enough that doubling it delays a stop by a few milliseconds only.
    pub(super) fn solver_bytes(&self) -> usize {
        ((self.memory_mib << 20) / 16).min(16 << 20)
    }

    pub(super) fn search_settings(&self) -> Settings {
        // Another sixteenth is left for the rest of the program.
        let bytes = (self.memory_mib << 20) / 8 * 7;
        Settings { weights: self.weights.clone(), tuning: self.tuning, bytes }
    }
}
