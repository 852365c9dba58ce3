//! `railroad fit`: weights from examples.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::files::{check_folder_of, damaged, read_examples, read_network};
use crate::cli::write_file;
use railroad_engine::train::{self, Schedule};

/// Fit the bot's weights to the examples of `railroad self-play`
#[derive(clap::Args)]
pub struct Arguments {
    /// The files of examples
    #[arg(required = true)]
    examples: Vec<PathBuf>,
    /// Where the new weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from these weights [default: random ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Examples to draw [default: each example twice]
    #[arg(long, alias = "lessons", value_name = "N")]
    samples: Option<usize>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.002, value_parser = learning_rate)]
    rate: f32,
    /// Other examples, on which to measure the new weights
    #[arg(long, value_name = "FILE")]
    validate: Vec<PathBuf>,
    /// Threads, of which up to four are used; the result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Seed for the first weights and the order of the samples
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn learning_rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or("give a number from 0 to 1")
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut network = match &arguments.weights {
        Some(path) => read_network(path)?,
        None => train::random_network(arguments.seed, false),
    };
    check_folder_of(&arguments.out)?;
    let files = read_examples(&arguments.examples)?;
    let held_out = read_examples(&arguments.validate)?;
    let count: usize = files.iter().map(|file| file.records().len()).sum();
    ensure!(count > 0, "the files hold no example");
    let schedule = Schedule {
        samples: arguments.samples.unwrap_or(2 * count),
        rate: arguments.rate,
        threads: arguments.threads.into(),
        seed: arguments.seed,
    };
    // A closed output is no reason to lose hours of work.
    let mut report = |losses| drop(writeln!(io::stdout(), "training {losses}"));
    train::fit(&mut network, &files, &schedule, &mut report)
        .map_err(|place| damaged(&arguments.examples, place))?;
    write_file(&arguments.out, network.to_bytes())?;
    if !held_out.is_empty() {
        let losses = train::validate(&network, &held_out)
            .map_err(|place| damaged(&arguments.validate, place))?;
        writeln!(io::stdout(), "validation {losses}")?;
    }
    Ok(ExitCode::SUCCESS)
}
