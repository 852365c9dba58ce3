//! The flags for the limits, the rules and the openings of games, which a match and a tuning share.

use std::path::PathBuf;

use clap::value_parser;

use super::clocks::Clocks;
use crate::cli::referee::StartupTimeout;
use crate::notation::GameOptions;

pub const LONGEST_MOVETIME_MS: u64 = 86_400_000;
pub const MOST_PLAYOUTS: u64 = 2_000_000_000;

#[derive(clap::Args)]
pub struct Conditions {
    /// The rules, as newgame takes them, or @FILE
    #[arg(long, value_name = "KEY=VALUE...", value_parser = crate::cli::rules::parse)]
    pub rules: Option<GameOptions>,
    /// Games to play at once [default: 1]
    #[arg(long, value_name = "K", value_parser = value_parser!(u16).range(1..=1024))]
    pub concurrency: Option<u16>,
    /// A fixed time for each move; overstepping it loses the game
    #[arg(long, value_name = "MS", value_delimiter = ',', value_parser = value_parser!(u64).range(1..=LONGEST_MOVETIME_MS))]
    pub movetime: Vec<u64>,
    /// A fixed effort for each move, for engines that have set_option
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = value_parser!(u64).range(1..=MOST_PLAYOUTS))]
    pub playouts: Vec<u64>,
    /// A clock with increment: 10+0.1 in seconds, 1:30+1 or 5m+3s; overstepping it loses the game
    #[arg(long, value_name = "MAIN+INC", conflicts_with = "movetime")]
    pub tc: Vec<Clocks>,
    /// By how much a move may be late [default: 0 on a clock; with --movetime 50, and 250 more once a game]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=LONGEST_MOVETIME_MS))]
    pub time_margin: Option<u64>,
    /// No reply within this time forfeits the game [default: a minute more than a move may take]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=1 << 40))]
    pub timeout: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli::referee) startup: StartupTimeout,
    /// Seed for the openings and for the engines [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start each pair of games with N random moves [default: an even opening]
    #[arg(long, value_name = "N")]
    pub opening_moves: Option<u32>,
    /// Openings to use in turn: a list of moves or position strings, an SGF file, or a folder of those
    #[arg(long, value_name = "PATH", conflicts_with = "opening_moves")]
    pub openings: Option<PathBuf>,
    /// Keep only the first N moves of each of the --openings
    #[arg(long, value_name = "N")]
    pub opening_depth: Option<usize>,
    /// Use the --openings in an order that the seed decides
    #[arg(long)]
    pub shuffle: bool,
    /// Append all protocol traffic to this file
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

pub fn or_else<T>(values: Vec<T>, others: Vec<T>) -> Vec<T> {
    if values.is_empty() { others } else { values }
}

impl Conditions {
    /// These flags, with a file's for those that were not given. A flag also overrides the file's
    /// alternatives to it.
    pub fn or(self, mut file: Conditions) -> Conditions {
        if !self.movetime.is_empty() || !self.tc.is_empty() {
            file.movetime = self.movetime;
            file.tc = self.tc;
        }
        if self.opening_moves.is_some() {
            file.openings = None;
            file.opening_depth = None;
            file.shuffle = false;
        } else if self.openings.is_some() {
            file.opening_moves = None;
        }
        Conditions {
            rules: self.rules.or(file.rules),
            concurrency: self.concurrency.or(file.concurrency),
            movetime: file.movetime,
            playouts: or_else(self.playouts, file.playouts),
            tc: file.tc,
            time_margin: self.time_margin.or(file.time_margin),
            timeout: self.timeout.or(file.timeout),
            startup: StartupTimeout {
                startup_timeout: self.startup.startup_timeout.or(file.startup.startup_timeout),
            },
            seed: self.seed.or(file.seed),
            opening_moves: self.opening_moves.or(file.opening_moves),
            openings: self.openings.or(file.openings),
            opening_depth: self.opening_depth.or(file.opening_depth),
            shuffle: self.shuffle || file.shuffle,
            log: self.log.or(file.log),
        }
    }
}
