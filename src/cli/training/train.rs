//! `railroad train`: self-play and fitting in turn, in one folder.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;

use super::files::{damaged, read_examples, read_network};
use super::fit::learning_rate;
use crate::cli::write_file;
use crate::rng::mix;
use crate::text::shown;
use railroad_engine::train::{self, Losses, Network, Schedule, SelfPlay};

/// Train the bot's weights by self-play; the same call resumes
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for each generation's examples and weights
    folder: PathBuf,
    /// Stop when the folder holds this many generations
    #[arg(long, value_name = "N")]
    generations: usize,
    /// The weights that the first generation starts from [default: random ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Games in a generation
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Playouts for each move
    #[arg(long, value_name = "N", default_value_t = 96, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    playouts: u32,
    /// Generations whose games are learned from
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Examples drawn in a generation
    #[arg(long, alias = "lessons", value_name = "N", default_value_t = 160_000)]
    samples: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003, value_parser = learning_rate)]
    rate: f32,
    /// Threads that play and learn; the result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Seed for the first weights, the games and the samples
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Start from a linear model, for comparison with the network
    #[arg(long, conflicts_with = "weights")]
    linear: bool,
}

impl Arguments {
    fn weights_file(&self, generation: usize) -> PathBuf {
        self.folder.join(format!("weights-{generation}.bin"))
    }

    fn examples_file(&self, generation: usize) -> PathBuf {
        self.folder.join(format!("examples-{generation}.npy"))
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    // A generation's weights are written last, so they say that the generation is whole.
    let finished = (0..).take_while(|&number| arguments.weights_file(number).exists()).count();
    let latest = finished.checked_sub(1).map(|last| arguments.weights_file(last));
    let mut network = match latest.or(arguments.weights.clone()) {
        Some(path) => read_network(&path)?,
        None => train::random_network(arguments.seed, arguments.linear),
    };
    let folder = &arguments.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown(folder)))?;
    for generation in finished..arguments.generations {
        let started = Instant::now();
        let losses = train_generation(&arguments, generation, &mut network)?;
        let seconds = started.elapsed().as_secs_f64();
        writeln!(io::stdout(), "generation {generation} {losses} seconds {seconds:.1}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Gives the losses at the end of the fit.
fn train_generation(
    arguments: &Arguments,
    generation: usize,
    network: &mut Network,
) -> anyhow::Result<Losses> {
    let Arguments { playouts, samples, rate, .. } = *arguments;
    let threads = arguments.threads.into();
    let seed = mix(mix(0, arguments.seed), generation as u64);
    if !arguments.examples_file(generation).exists() {
        let self_play = SelfPlay { weights: &train::weights_of(network), playouts, threads, seed };
        let examples = self_play.play(&Vec::from_iter(0..arguments.games));
        write_file(&arguments.examples_file(generation), examples.bytes())?;
    }
    let mut window = arguments.window as usize;
    if arguments.weights.is_none() {
        // The games of nearly random weights are poor, so the window starts short.
        window = window.min(2 + generation / 3);
    }
    let oldest = (generation + 1).saturating_sub(window);
    let paths: Vec<_> =
        (oldest..=generation).map(|number| arguments.examples_file(number)).collect();
    let schedule = Schedule { samples, rate, threads, seed };
    let mut latest = Losses::default();
    train::fit(network, &read_examples(&paths)?, &schedule, &mut |losses| latest = losses)
        .map_err(|place| damaged(&paths, place))?;
    write_file(&arguments.weights_file(generation), network.to_bytes())?;
    Ok(latest)
}
