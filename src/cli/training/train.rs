//! `railroad train`: the files around [`Trainer`].

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;

use crate::bot::train::{Plan, Trainer};

/// Train the bot's weights by self-play; the same call resumes
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for games, checkpoints and weights
    folder: PathBuf,
    /// Stop when the folder holds this many generations
    #[arg(long, value_name = "N")]
    generations: usize,
    /// Games in a generation
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Playouts for each move
    #[arg(long, value_name = "N", default_value_t = 96, value_parser = clap::value_parser!(u32).range(1..=1024))]
    playouts: u32,
    /// Generations whose games are learned from
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Positions studied in a generation
    #[arg(long, value_name = "N", default_value_t = 160_000)]
    lessons: usize,
    /// The learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// Threads that play; the result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Seed for the first weights, the games and the lessons
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Start from a linear model, for comparison with the network
    #[arg(long)]
    linear: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Arguments { folder, generations, playouts, lessons, rate, seed, .. } = arguments;
    let (games, window, threads) =
        (arguments.games as usize, arguments.window as usize, arguments.threads.into());
    let plan = Plan { games, playouts, window, lessons, rate, threads };
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let file = |kind: &str, generation: usize| folder.join(format!("{kind}-{generation}.bin"));
    let read =
        |path: &PathBuf| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let damaged = |path: &PathBuf| format!("{} is damaged, or from another seed", path.display());

    // A generation's checkpoint is written last, so it says that the generation is whole.
    let finished = (0..).take_while(|&generation| file("checkpoint", generation).exists()).count();
    let mut trainer = match finished.checked_sub(1).map(|last| file("checkpoint", last)) {
        Some(path) => Trainer::resume(seed, &read(&path)?).with_context(|| damaged(&path))?,
        None => Trainer::new(seed, arguments.linear),
    };
    for generation in finished.saturating_sub(window)..generations {
        let (started, path) = (Instant::now(), file("games", generation));
        if !path.exists() {
            crate::cli::write_file(&path, trainer.play(generation, &plan))?;
        }
        trainer.remember(generation, &read(&path)?, &plan).with_context(|| damaged(&path))?;
        if generation >= finished {
            let losses = trainer.learn(generation, &plan);
            crate::cli::write_file(&file("weights", generation), trainer.quantised())?;
            crate::cli::write_file(&file("checkpoint", generation), trainer.checkpoint())?;
            let (policy, value, seconds) =
                (losses.policy, losses.value, started.elapsed().as_secs_f64());
            writeln!(
                io::stdout(),
                "generation {generation} policy {policy:.3} value {value:.4} seconds {seconds:.1}"
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
