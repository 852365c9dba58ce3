//! How an engine is started, and what it is asked to keep to.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{EngineCommand, TrafficLog};
use crate::game::TimeControl;

/// The least time for a start, however short the time for a reply is.
const LEAST_STARTUP_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct EngineSetup {
    pub command: EngineCommand,
    pub protocol: Protocol,
    pub options: BTreeMap<String, String>,
    pub limits: Limits,
    /// The time for a reply.
    pub timeout: Duration,
    /// The time for each reply until its first game is set up.
    pub startup_timeout: Duration,
    pub log: TrafficLog,
}

impl EngineSetup {
    /// A GTP engine with no options and no limits.
    pub fn new(command: EngineCommand, timeout: Duration) -> EngineSetup {
        EngineSetup {
            command,
            protocol: Protocol::Gtp,
            options: BTreeMap::new(),
            limits: Limits::default(),
            timeout,
            startup_timeout: timeout.max(LEAST_STARTUP_TIMEOUT),
            log: TrafficLog::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Gtp,
    Ugi,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub movetime_ms: Option<u64>,
    pub playouts: Option<u64>,
    #[serde(default, with = "in_milliseconds")]
    pub clock: Option<TimeControl>,
}

/// A clock as a match's folder has it.
mod in_milliseconds {
    use serde::{Deserializer, Serializer};

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Stored {
        main_ms: u64,
        increment_ms: u64,
    }

    pub fn serialize<S: Serializer>(clock: &Option<TimeControl>, to: S) -> Result<S::Ok, S::Error> {
        let times =
            clock.map(|clock| [clock.main, clock.increment].map(|time| time.as_millis() as u64));
        times.map(|[main_ms, increment_ms]| Stored { main_ms, increment_ms }).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<TimeControl>, D::Error> {
        let time = Duration::from_millis;
        let stored = Option::<Stored>::deserialize(from)?;
        Ok(stored
            .map(|stored| TimeControl::fischer(time(stored.main_ms), time(stored.increment_ms))))
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        parts.extend(
            self.clock.map(|clock| {
                format!("clock {}+{} s", seconds(clock.main), seconds(clock.increment))
            }),
        );
        parts.extend(self.movetime_ms.map(|ms| format!("{ms} ms a move")));
        parts.extend(self.playouts.map(|playouts| format!("{playouts} playouts a move")));
        if parts.is_empty() { f.write_str("no limit") } else { f.write_str(&parts.join(", ")) }
    }
}

/// They print without a rounding error.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// An option or a limit that an engine did not take as it was given.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RejectedOption {
    /// Such as `playouts 20`.
    pub request: String,
    pub reason: String,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    NotInForce,
    /// The referee holds the engine to it all the same, as it does with any time.
    Enforced,
    /// Only the engine's free text speaks against it.
    InDoubt,
}

impl RejectedOption {
    pub(super) fn new(
        request: impl fmt::Display,
        effect: Effect,
        reason: impl fmt::Display,
    ) -> RejectedOption {
        RejectedOption { request: request.to_string(), reason: reason.to_string(), effect }
    }
}

impl fmt::Display for RejectedOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = match self.effect {
            Effect::NotInForce => "is not in force",
            Effect::Enforced => "is enforced but not fully told",
            Effect::InDoubt => "may not be in force",
        };
        write!(f, "{} {state}: {}", self.request, self.reason)
    }
}
