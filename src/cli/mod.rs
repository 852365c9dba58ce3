//! The command line: one small file for each subcommand.

mod bench;
mod bot_arguments;
mod engine;
#[cfg(feature = "bot")]
mod review;
#[cfg(feature = "train")]
mod train;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use bot_arguments::BotArguments;
use clap::{Parser, Subcommand};

use crate::notation::Record;
use crate::storage;
use crate::text::printable;

/// The reference engine for the tile game Rail/Road.
///
/// Without a subcommand it reads commands from standard input, in the style of
/// GTP; `help` lists them.
#[derive(Parser)]
#[command(name = "railroad", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    engine: engine::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Bench(bench::Arguments),
    #[cfg(feature = "bot")]
    Review(review::Arguments),
    #[cfg(feature = "train")]
    Train(train::Arguments),
}

/// The exit status of a wrong call or an unreadable file, as clap also uses it.
const WRONG_CALL: u8 = 2;

/// Runs the program.
pub fn main() -> ExitCode {
    env_logger::init();
    let cli = Cli::parse();
    let result = match cli.command {
        None => engine::run(cli.engine),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        #[cfg(feature = "bot")]
        Some(Command::Review(arguments)) => review::run(arguments),
        #[cfg(feature = "train")]
        Some(Command::Train(arguments)) => train::run(arguments),
    };
    result.unwrap_or_else(|error| {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {}", printable(&format!("{error:#}")));
        ExitCode::from(WRONG_CALL)
    })
}

/// A path, safe to print.
fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A record's text, and what it says.
fn read_record(path: &Path) -> anyhow::Result<(String, Record)> {
    let context = || format!("cannot load {}", path.display());
    let text = storage::read_text(path).with_context(context)?;
    let record = Record::read(&text, usize::MAX).with_context(context)?;
    Ok((text, record))
}

fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    storage::write_whole(path, contents.as_ref())
        .with_context(|| format!("cannot write {}", path.display()))
}

fn stdout_takes_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
