//! The flags of `railroad match` that a configuration file can set too.

use std::path::PathBuf;

use clap::value_parser;

use super::conditions::{Conditions, or_else};
use crate::cli::referee::ReportFormat;
use crate::referee::matches::{Shard, Sprt};

#[derive(clap::Args)]
pub struct Flags {
    /// Games for each pairing; with --sprt, the most
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub games: Option<u32>,
    /// The first engine meets each other, in place of a round robin
    #[arg(long)]
    pub gauntlet: bool,
    #[command(flatten)]
    pub conditions: Conditions,
    /// Stop once the first engine is known to be ELO0 or ELO1 stronger, in logistic Elo; only ELO1 exits with 0
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// The SPRT's chance of accepting ELO1 when ELO0 is true [default: 0.05]
    #[arg(long, value_name = "RATE")]
    pub alpha: Option<f64>,
    /// The SPRT's chance of accepting ELO0 when ELO1 is true [default: 0.05]
    #[arg(long, value_name = "RATE")]
    pub beta: Option<f64>,
    /// Play only part I of N, for `railroad merge` to join
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Let the other engines play when some cannot
    #[arg(long)]
    pub skip_broken: bool,
    /// Keep the games and results here; the same call resumes, and may add games or engines
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Share the --out folder with other referees that are given the same call, on any machines
    #[arg(long, conflicts_with = "shard")]
    pub shared: bool,
    #[command(flatten)]
    pub(in crate::cli::referee) format: ReportFormat,
}

impl Flags {
    /// These flags, with the file's for those that were not given.
    pub fn or(self, file: Flags) -> Flags {
        Flags {
            games: self.games.or(file.games),
            gauntlet: self.gauntlet || file.gauntlet,
            conditions: self.conditions.or(file.conditions),
            shared: self.shared || file.shared,
            sprt: self.sprt.or(file.sprt),
            alpha: self.alpha.or(file.alpha),
            beta: self.beta.or(file.beta),
            shard: self.shard.or(file.shard),
            skip_broken: self.skip_broken || file.skip_broken,
            out: self.out.or(file.out),
            format: ReportFormat {
                json: self.format.json || file.format.json,
                html: self.format.html.or(file.format.html),
                anchors: or_else(self.format.anchors, file.format.anchors),
            },
        }
    }
}
