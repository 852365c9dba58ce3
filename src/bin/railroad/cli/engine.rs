//! `railroad` with no subcommand: the engine.

use std::io;
use std::process::ExitCode;

use crate::notation::GameOptions;
use crate::streams::{self, Console, Dialect, Disk};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    bot: super::BotArguments,
    /// The rules of the game that the engine starts with, as newgame takes them, or @FILE
    #[arg(long, value_name = "KEY=VALUE...", value_parser = super::rules::parse)]
    rules: Option<GameOptions>,
    /// Speak GoGui's dialect, in which a placement is three clicks
    #[arg(long)]
    gogui: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut session = arguments.bot.session()?;
    session.start(&arguments.rules.unwrap_or_default());
    let dialect = if arguments.gogui { Dialect::GoGui } else { Dialect::Plain };
    let console = Console::new(io::stdin(), io::stdout(), super::stdout_takes_colour());
    streams::serve(session, console, Disk, dialect)?;
    Ok(ExitCode::SUCCESS)
}
