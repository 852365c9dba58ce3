//! `railroad gui`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::gui::{Home, Server, USUAL_PORT, serve};
use crate::notation::GameOptions;
use crate::referee::client::EngineCommand;

/// Play and study on a board in the browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad gui
  railroad gui game.sgf
  railroad gui runs/new
  railroad gui --rules @box.txt
  railroad gui --no-open --port 8000 -e 'python3 bot.py'")]
pub struct Arguments {
    /// A record to open, or a folder whose records to list; neither is changed
    #[arg(value_name = "GAME.sgf|FOLDER")]
    games: Option<PathBuf>,
    /// What a new game starts with: options as for `newgame`, or @FILE
    #[arg(long, value_name = "OPTIONS", value_parser = super::rules::parse)]
    rules: Option<GameOptions>,
    /// A port on 127.0.0.1, which has a library of its own; 0 takes any free one [default: 7245, shared by all boards]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Seat another engine as the opponent
    #[arg(short, long, value_name = "CMD")]
    engine: Option<EngineCommand>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (home, listener) = match arguments.port {
        Some(port) => Home::at(port)
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?,
        None => Home::shared().context("cannot listen on 127.0.0.1")?,
    };
    let is_away = arguments.port.is_none() && home.port() != USUAL_PORT;
    let server = Server::new(home, arguments.games.as_deref(), arguments.rules, arguments.engine)?;
    let address = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "{address}")?;
    let _ = writeln!(io::stderr(), "The board is at the address above. Ctrl-C closes it.");
    if is_away {
        let _ = writeln!(
            io::stderr(),
            "Another program has port {USUAL_PORT}. Your earlier games are out of sight until it is free."
        );
    }
    if !arguments.no_open
        && let Err(error) = open::that_detached(&address)
    {
        let _ = writeln!(
            io::stderr(),
            "No browser could be started ({error}); open the address yourself."
        );
    }
    serve(listener, server)?;
    Ok(ExitCode::SUCCESS)
}
