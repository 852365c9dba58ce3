//! `railroad fit`: weights from examples.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::flags::{self, ShapeFlags, Threads, USUAL_BATCH, check_folder_of};
use crate::cli::write_file;
use crate::rng::Rng;
use crate::training::{Window, read_network};
use railroad_engine::train::{self, Fitter, Losses};

/// The lines that tell of the losses during a fit.
const REPORTS: usize = 10;

/// Fit the bot's weights to the examples of `railroad self-play`
#[derive(clap::Args)]
pub struct Arguments {
    /// The files of examples
    #[arg(required = true)]
    examples: Vec<PathBuf>,
    /// Where the new weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from these weights, or `embedded` [default: random ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlags,
    /// Examples to draw [default: each example twice]
    #[arg(long, value_name = "N")]
    samples: Option<usize>,
    /// Examples for each step; every 32 keep one thread busy
    #[arg(long, value_name = "N", default_value_t = USUAL_BATCH, value_parser = flags::batch)]
    batch: usize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.002, value_parser = flags::learning_rate)]
    rate: f32,
    /// Other examples, on which to measure the new weights
    #[arg(long, value_name = "FILE")]
    validate: Vec<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    /// Seed for the first weights and the order of the samples
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let given = arguments.weights.as_deref().map(read_network).transpose()?;
    check_folder_of(&arguments.out)?;
    let examples = Window::of_files(&arguments.examples)?;
    let held_out = Window::of_files(&arguments.validate)?;
    ensure!(examples.count() > 0, "the files hold no example");
    arguments.threads.start()?;
    let mut fitter =
        Fitter::new(arguments.shape.apply(given.as_ref(), arguments.seed), arguments.seed);
    fit(&mut fitter, &examples, &arguments)?;
    write_file(&arguments.out, fitter.network.to_bytes())?;
    if !arguments.validate.is_empty() {
        writeln!(io::stdout(), "validation {}", held_out.validate(&fitter.network)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Goes through the examples over and over, each time shuffled. The rate falls to 0, which leaves
/// less noise in the weights.
fn fit(fitter: &mut Fitter, examples: &Window, arguments: &Arguments) -> anyhow::Result<()> {
    let mut rng = Rng::new(!arguments.seed);
    let mut places = train::places(examples.files());
    let mut unseen = 0;
    let mut draw = |_| {
        unseen = if unseen == 0 { places.len() - 1 } else { unseen - 1 };
        places.swap(rng.below(unseen as u32 + 1) as usize, unseen);
        places[unseen]
    };
    let batches = arguments.samples.unwrap_or(2 * examples.count()).div_ceil(arguments.batch);
    let mut losses = Losses::default();
    for done in 0..batches {
        let batch = Vec::from_iter((0..arguments.batch).map(&mut draw));
        let rate = arguments.rate * (1.0 - done as f32 / batches as f32);
        losses += examples.fit(fitter, &batch, rate)?;
        if (done + 1) * REPORTS / batches > done * REPORTS / batches {
            // A closed output is no reason to lose hours of work.
            let _ = writeln!(io::stdout(), "training {}", std::mem::take(&mut losses));
        }
    }
    Ok(())
}
