//! `railroad openings`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::value_parser;

use super::outputs::{OutputKind, require_safe_output};
use crate::cli::progress::Progress;
use crate::cli::{files, workers};
use crate::game::Side;
use crate::notation::{First, GameOptions};
use crate::openings::{Criteria, identity};
use crate::referee::matches::openings::moves_line;

/// With the standard rules about one try in ten is even, so this many failures are no chance.
const MOST_FAILURES_IN_A_ROW: u32 = 2000;

/// Find distinct, even openings for `railroad match --openings`
///
/// Of random openings it keeps those in which the bot gives each side 40 to 60%.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad openings --count 200 --out even.txt")]
pub struct Arguments {
    /// How many to find
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=500_000))]
    count: u32,
    /// The rules of the match, as newgame takes them, or @FILE
    #[arg(long, value_name = "KEY=VALUE...", value_parser = crate::cli::rules::parse)]
    rules: Option<GameOptions>,
    /// The moves of each opening
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=100))]
    moves: u8,
    /// The search that judges an opening
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = value_parser!(u64).range(1..=2_000_000_000))]
    playouts: u64,
    /// The same seed gives the same openings [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Openings to judge at once [default: one for each core]
    #[arg(long, value_name = "K", value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: Option<u16>,
    /// Where the list goes [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let Some(path) = &arguments.out {
        require_safe_output(path, OutputKind::Openings, &[], None)?;
    }
    let GameOptions { rules, first, seed } = arguments.rules.unwrap_or_default();
    let [rail, road] = Side::ALL.map(|side| (rules.tiles(side), rules.starting_penalty(side)));
    ensure!(
        first != First::Toss || rail == road,
        "with different tiles or penalties an opening is even for one first player only: give first=rail or road"
    );
    let criteria = Criteria {
        rules,
        first: if let First::Named(side) = first { side } else { Side::Rail },
        moves: arguments.moves.into(),
        playouts: arguments.playouts,
        seed: arguments.seed.or(seed).unwrap_or(1),
    };
    let threads = arguments.concurrency.map_or_else(|| workers::for_all_cores(1), usize::from);
    let list = find(criteria, arguments.count as usize, threads)?;
    files::write_or_print(arguments.out.as_deref(), &list)?;
    Ok(ExitCode::SUCCESS)
}

fn find(criteria: Criteria, count: usize, threads: usize) -> anyhow::Result<String> {
    let progress = Progress::new(Some(count), "openings");
    let judge = move |number| criteria.attempt(number);
    let mut positions = HashSet::new();
    let mut list = String::new();
    let mut failures = 0;
    for attempt in workers::in_order(0.., vec![judge; threads])? {
        match attempt? {
            Some(opening) if positions.insert(identity(&opening)) => {
                list += &format!("{}\n", moves_line(&opening));
                progress.step();
                failures = 0;
            }
            _ => failures += 1,
        }
        if positions.len() == count {
            break;
        }
        ensure!(
            failures < MOST_FAILURES_IN_A_ROW,
            "only {} distinct, even openings were found under these rules: ask for fewer, or for \
             other --moves",
            positions.len()
        );
    }
    Ok(list)
}
