//! The command line: one small file for each subcommand.

mod bench;
mod engine;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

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

fn stdout_takes_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
