//! `railroad round-weights`: weights to give to others.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::write_file;
use crate::training::read_network;

/// Drop the digits of weights that play does not use, so that their file compresses well
#[derive(clap::Args)]
pub struct Arguments {
    /// The weights
    weights: PathBuf,
    /// Where the rounded weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut network = read_network(&arguments.weights)?;
    network.round();
    write_file(&arguments.out, network.to_bytes())?;
    Ok(ExitCode::SUCCESS)
}
