//! `railroad match`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::value_parser;

use crate::game::Side;
use crate::notation::{First, GameOptions};
use crate::referee::client::{Limits, TimeControl};
use crate::referee::matches::{self, Contestant, Report, Settings, Shard, Sprt, Verdict};
use crate::referee::{EngineCommand, TrafficLog};
use crate::storage;

/// The time for any reply, on top of what the limits allow for a move.
const DEFAULT_TIMEOUT_MS: u64 = 60_000;
const MOST_ENGINES: usize = 100;

/// Referee a match between engines
///
/// Games come in pairs, with sides swapped on the same opening. --movetime,
/// --playouts and --tc take one value for all engines, or one for each.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad match -e 'railroad --level 5' -e 'railroad --level 4' --games 200
  railroad match -e ./new -e ./old --movetime 50 --games 5000 --sprt 0,20 --out runs/new
  railroad match -e railroad -e 'python3 bot.py' --tc 10+0.1,60+1 --games 20 --json")]
pub struct Arguments {
    /// An engine's command, split as a shell would; give two or more
    #[arg(short, long = "engine", value_name = "CMD", required = true)]
    engines: Vec<EngineCommand>,
    /// The engines' names, in order [default: their commands]
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// Games for each pairing; with --sprt, the most
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first engine meets each other, in place of a round robin
    #[arg(long)]
    gauntlet: bool,
    /// The rules, as newgame takes them
    #[arg(long, value_name = "KEY=VALUE...")]
    rules: Option<GameOptions>,
    /// Games to play at once
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// A fixed time for each move
    #[arg(long, value_name = "MS", value_delimiter = ',', value_parser = value_parser!(u64).range(1..=86_400_000))]
    movetime: Vec<u64>,
    /// A fixed effort for each move, for engines that have set_option
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = value_parser!(u64).range(1..=2_000_000_000))]
    playouts: Vec<u64>,
    /// A clock with increment, in seconds; overstepping it loses the game
    #[arg(long, value_name = "MAIN+INC", value_delimiter = ',', conflicts_with = "movetime")]
    tc: Vec<TimeControl>,
    /// No reply within this time forfeits the game [default: a minute more than a move may take]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=1 << 40))]
    timeout: Option<u64>,
    /// Seed for the openings and for the engines [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Random moves at the start of each pair of games
    #[arg(long, value_name = "N", default_value_t = 2)]
    opening_moves: u32,
    /// Openings to use in turn: one a line, as moves split by spaces
    #[arg(long, value_name = "FILE", conflicts_with = "opening_moves")]
    openings: Option<PathBuf>,
    /// Stop once the first engine is known to be ELO0 or ELO1 stronger; only ELO1 exits with 0
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,
    /// Play only part I of N, for `railroad merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Keep the games and results here; the same call resumes
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Append all protocol traffic to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let settings = arguments.settings()?;
    let log = match &arguments.log {
        Some(path) => TrafficLog::append_to(path)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => TrafficLog::default(),
    };
    let report =
        matches::run(&settings, arguments.concurrency.into(), arguments.out.as_deref(), &log)?;
    super::conclude(
        report.sprt.as_ref().is_none_or(|sprt| sprt.verdict == Verdict::H1),
        print(&report, arguments.json),
    )
}

pub fn print(report: &Report, json: bool) -> io::Result<()> {
    if json {
        writeln!(io::stdout(), "{}", serde_json::json!(report))
    } else {
        write!(io::stdout(), "{report}")
    }
}

impl Arguments {
    fn settings(&self) -> anyhow::Result<Settings> {
        let count = self.engines.len();
        ensure!(
            (2..=MOST_ENGINES).contains(&count),
            "a match needs 2 to {MOST_ENGINES} engines, each given with -e"
        );
        ensure!(self.sprt.is_none() || count == 2, "--sprt needs exactly two engines");
        ensure!(self.names.len() <= count, "there are more names than engines");
        let options = self.rules.clone().unwrap_or_default();
        let first =
            if options.first == First::Either { First::Named(Side::Rail) } else { options.first };
        let read_openings = |path: &PathBuf| {
            let read = || matches::read_openings(&storage::read_text(path)?, &options.rules, first);
            read().with_context(|| format!("cannot read openings from {}", path.display()))
        };
        let longest_clock = self.tc.iter().map(|clock| clock.main_ms + 100 * clock.increment_ms);
        let longest_move = self.movetime.iter().copied().chain(longest_clock).max().unwrap_or(0);
        Ok(Settings {
            engines: (0..count).map(|index| self.contestant(index)).collect::<Result<_, _>>()?,
            games: self.games,
            gauntlet: self.gauntlet,
            rules: options.rules.to_string(),
            first: if let First::Named(side) = first {
                side.to_string()
            } else {
                "toss".to_owned()
            },
            seed: self.seed.or(options.seed).unwrap_or(1),
            opening_moves: self.opening_moves,
            openings: self.openings.as_ref().map(read_openings).transpose()?.unwrap_or_default(),
            timeout_ms: self.timeout.unwrap_or(DEFAULT_TIMEOUT_MS + longest_move),
            sprt: self.sprt,
            shard: self.shard,
        })
    }

    fn contestant(&self, index: usize) -> anyhow::Result<Contestant> {
        let count = self.engines.len();
        fn own<T: Copy>(
            flag: &str,
            values: &[T],
            index: usize,
            count: usize,
        ) -> anyhow::Result<Option<T>> {
            match values.len() {
                0 | 1 => Ok(values.first().copied()),
                given if given == count => Ok(Some(values[index])),
                given => bail!(
                    "{flag} has {given} values for {count} engines: give one, or one for each"
                ),
            }
        }
        let label = |index: usize| self.names.get(index).unwrap_or(&self.engines[index].text);
        let is_shared = (0..count).any(|other| other != index && label(other) == label(index));
        Ok(Contestant {
            name: if is_shared {
                format!("{} #{}", label(index), index + 1)
            } else {
                label(index).clone()
            },
            command: self.engines[index].text.clone(),
            limits: Limits {
                movetime_ms: own("--movetime", &self.movetime, index, count)?,
                playouts: own("--playouts", &self.playouts, index, count)?,
                clock: own("--tc", &self.tc, index, count)?,
            },
        })
    }
}
