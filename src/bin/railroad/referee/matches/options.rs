//! How a match is run and reported this time. Unlike its settings, all this may change when it resumes.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::referee::client::{EngineCommand, TrafficLog};

pub struct RunOptions {
    /// By engine: its command as it is run here, or what is wrong with its entry.
    pub commands: Vec<Result<EngineCommand, String>>,
    pub concurrency: usize,
    pub out: Option<PathBuf>,
    /// Whether other processes may work on the folder too.
    pub is_shared: bool,
    /// The names of the entries whose stored games are put aside.
    pub replay: Vec<String>,
    pub log: TrafficLog,
    pub startup_timeout: Option<Duration>,
    /// As it was asked for. The settings have 0 for none.
    pub time_margin: Option<Duration>,
    /// Whether an option or a limit that is not in force is an error, and not only a warning.
    pub strict: bool,
    /// Whether the others play when some entries cannot.
    pub skip_broken: bool,
    pub report: ReportOptions,
}

impl RunOptions {
    pub fn needs_records(&self) -> bool {
        self.out.is_some() || self.report.lists_games
    }
}

#[derive(Default)]
pub struct ReportOptions {
    pub anchors: Vec<Anchor>,
    /// Whether the report holds each game, as its page needs.
    pub lists_games: bool,
}

/// An engine whose rating is given.
#[derive(Clone)]
pub struct Anchor {
    pub name: String,
    pub elo: f64,
}

impl FromStr for Anchor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Anchor, Self::Err> {
        match text.rsplit_once('=').map(|(name, elo)| (name.trim(), elo.trim().parse::<f64>())) {
            Some((name, Ok(elo))) if elo.abs() <= 10_000.0 => {
                Ok(Anchor { name: name.to_owned(), elo })
            }
            _ => Err("give an engine's name and a rating up to 10000, such as 'level 3=1500'"),
        }
    }
}
