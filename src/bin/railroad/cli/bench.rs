//! `railroad bench`.

use std::io::{self, Write};
use std::process::ExitCode;

use railroad_engine::bench;

/// Measure the engine's speed: a fixed search and its signature, or random games
#[derive(clap::Args)]
pub struct Arguments {
    /// Play N standard games of uniformly random moves
    #[arg(long, value_name = "N")]
    random_games: Option<u32>,
    /// Time the solver on every sealed ending of N standard games of the bot against itself
    #[arg(long, value_name = "N", conflicts_with_all = ["random_games", "threads"])]
    endings: Option<u32>,
    /// Threads for the fixed search; with more than one its signature varies
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "random_games")]
    threads: usize,
    /// Also count and time the work of the network's layers
    #[arg(long, conflicts_with_all = ["random_games", "endings", "threads"])]
    layers: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let report = match (arguments.random_games, arguments.endings) {
        (Some(games), _) => bench::random_games(games),
        #[cfg(feature = "bot")]
        (None, Some(games)) => bench::sealed_endings(games)?,
        #[cfg(feature = "bot")]
        (None, None) => bench::fixed_search(arguments.threads, arguments.layers)?,
        #[cfg(not(feature = "bot"))]
        (None, _) => {
            anyhow::bail!("{}; --random-games works without it", crate::view::Failure::no_bot())
        }
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}
