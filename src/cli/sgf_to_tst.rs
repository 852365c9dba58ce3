//! `railroad sgf2tst`.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::referee::regress::script_of;

/// Turn a game record into a regression file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad sgf2tst game.sgf --out tests/game.tst")]
pub struct Arguments {
    /// The record
    #[arg(value_name = "GAME.sgf")]
    game: PathBuf,
    /// Where the file goes [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let record = super::read_record(&arguments.game)?;
    super::write_or_print(arguments.out.as_deref(), &script_of(&record))
}
