//! `railroad sgf2tst`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{batch, write_or_print};
use crate::referee::regress::script_of;
use crate::storage;

/// Turn game records into regression files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad sgf2tst game.sgf --out tests/game.tst
  railroad sgf2tst runs/new/games --out tests/games")]
pub struct Arguments {
    /// Records, or folders to search for .sgf files
    #[arg(value_name = "GAME.sgf", required = true)]
    games: Vec<PathBuf>,
    /// Where the file goes; for several records, a folder [default: standard output; for several, GAME.tst]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(Arguments { games, out }: Arguments) -> anyhow::Result<ExitCode> {
    if out.is_none() && batch::is_single(&games) {
        write_or_print(None, &convert(&games[0])?)?;
        return Ok(ExitCode::SUCCESS);
    }
    batch::run(batch::plan(&games, out.as_deref(), "tst")?, 1, |task| {
        write_or_print(Some(&task.out), &convert(&task.record)?)?;
        Ok(batch::Report::default())
    })
}

fn convert(path: &Path) -> anyhow::Result<String> {
    let games = storage::load_games(path)?.map(|(_, record)| Ok(record?.game().clone()));
    Ok(script_of(&games.collect::<anyhow::Result<Vec<_>>>()?))
}
