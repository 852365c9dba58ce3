//! `railroad train`: self-play, fitting and matches in turn, in one folder.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::value_parser;

use super::flags::{self, ShapeFlags, Threads, USUAL_BATCH};
use crate::rng::Rng;
use crate::session::Weights;
use crate::storage::read_weights;
use crate::training::{Folder, Games, Recipe, Run, read_network};
use railroad_engine::train::PART;

/// Train the bot's weights until it is stopped; the same call resumes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad train runs/first --weights embedded
  railroad train runs/first --worker       on other machines that share the folder")]
pub struct Arguments {
    /// The folder for examples, weights and progress
    folder: PathBuf,
    /// The weights that a new folder starts from, or `embedded` [default: random ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlags,
    /// The weights that play the games [default: the folder's best]
    #[arg(long, value_name = "FILE")]
    teacher: Option<PathBuf>,
    /// Only add games, for a run that another process leads
    #[arg(long, conflicts_with_all = ["weights", "channels", "layers", "window", "reuse", "batch", "rate", "match_games"])]
    worker: bool,
    /// Begin no round after so many minutes
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// Stop after so many rounds, of under a minute each
    #[arg(long, value_name = "N")]
    rounds: Option<u64>,
    /// The most games of a round [default: as many as 15 seconds allow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Playouts for each move, in games and in matches
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = value_parser!(u32).range(1..=10_000))]
    playouts: u32,
    /// The latest examples, which are fitted and take 466 bytes of memory each
    #[arg(long, value_name = "N", default_value_t = 1_500_000, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    /// How often an example is drawn, on average
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    reuse: u16,
    /// Examples for each step [default: 512, or 32 for each thread if that is more]
    #[arg(long, value_name = "N", value_parser = flags::batch)]
    batch: Option<usize>,
    /// The learning rate
    #[arg(long, default_value_t = 0.001, value_parser = flags::learning_rate)]
    rate: f32,
    /// The games of a match between new weights and the best
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u32).range(2..))]
    match_games: u32,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let given = arguments.weights.as_deref().map(read_network).transpose()?;
    let teacher = arguments.teacher.as_deref().map(|path| read_weights(path, Weights::from_bytes));
    let games = Games {
        teacher: teacher.transpose()?,
        playouts: arguments.playouts,
        most: arguments.games,
    };
    let threads = arguments.threads.start()?;
    let folder = Folder::at(&arguments.folder);
    if arguments.worker {
        folder.wait_for_weights()?;
        return repeat(&arguments, || Ok(format!("games {}", games.play_into(&folder)?)));
    }
    let recipe = Recipe {
        games,
        window: arguments.window as usize,
        reuse: arguments.reuse.into(),
        batch: arguments.batch.unwrap_or(USUAL_BATCH.max(threads * PART)),
        rate: arguments.rate,
        match_pairs: arguments.match_games.div_ceil(2),
    };
    let seed = Rng::seeded_or_fresh(None).next_u64();
    let mut run =
        Run::open(folder, recipe, given, &|network| arguments.shape.apply(network, seed))?;
    repeat(&arguments, || Ok(run.round()?.to_string()))
}

fn repeat(
    arguments: &Arguments,
    mut round: impl FnMut() -> anyhow::Result<String>,
) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let time = arguments.minutes.map_or(Duration::MAX, |minutes| Duration::from_secs(60) * minutes);
    for _ in (0..arguments.rounds.unwrap_or(u64::MAX)).take_while(|_| started.elapsed() < time) {
        let line = round()?;
        // A closed output is no reason to stop, since the folder tells of the progress too.
        let _ = writeln!(io::stdout(), "{line}");
    }
    Ok(ExitCode::SUCCESS)
}
