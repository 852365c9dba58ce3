//! `railroad self-play`: examples for `railroad fit`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;

use super::flags::{Threads, check_folder_of};
use crate::cli::write_file;
use crate::rng::mix;
use crate::session::Weights;
use crate::storage::read_weights;
use railroad_engine::train::{Examples, SelfPlay};

/// Play the bot against itself, and write training examples as a NumPy file
#[derive(clap::Args)]
#[command(after_help = "Example:
  parallel railroad self-play --games 8000 --shard {}/8 --out part-{}.npy ::: {1..8}")]
pub struct Arguments {
    /// The games of all shards together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Where the examples go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The weights that play [default: the embedded ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Playouts for each move
    #[arg(long, value_name = "N", default_value_t = 128, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    playouts: u32,
    /// Play only part I of N of the games
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: (u32, u32),
    #[command(flatten)]
    threads: Threads,
    /// Seed for the games; give each run its own, and all shards of a run the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers =
        text.split_once('/').and_then(|(part, all)| part.parse().ok().zip(all.parse().ok()));
    let valid = numbers.filter(|(part, all)| (1..=*all).contains(part));
    valid.ok_or("give I/N with I from 1 to N, such as 2/4")
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let weights = match &arguments.weights {
        Some(path) => read_weights(path, Weights::from_bytes)?,
        None => Weights::default(),
    };
    check_folder_of(&arguments.out)?;
    let (part, parts) = arguments.shard;
    let games: Vec<_> = (part - 1..arguments.games).step_by(parts as usize).collect();
    arguments.threads.start()?;
    // Mixed twice, or neighbouring seeds would play the same games in another order.
    let seeds = games.par_iter().map(|&game| mix(mix(0, arguments.seed), game.into()));
    let player = || SelfPlay::new(&weights, &[], arguments.playouts);
    let records: Vec<_> = seeds.map_init(player, SelfPlay::play).flatten_iter().collect();
    let examples = Examples::new(&records);
    write_file(&arguments.out, examples.bytes())?;
    writeln!(io::stdout(), "games {} examples {}", games.len(), examples.records().len())?;
    Ok(ExitCode::SUCCESS)
}
