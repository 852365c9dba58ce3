//! `railroad gui`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::gui::{Server, serve};
use crate::notation::GameOptions;
use crate::referee::client::EngineCommand;

/// The browser keeps its games by address, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 7245;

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
    /// The port on 127.0.0.1; 0 takes any free one [default: 7245, or any if that is taken]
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
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match arguments.port {
        Some(port) => bind(port)
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?,
        None => bind(USUAL_PORT).or_else(|_| bind(0)).context("cannot listen on 127.0.0.1")?,
    };
    let server = Server::new(arguments.games.as_deref(), arguments.rules, arguments.engine)?;
    let address = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "{address}")?;
    let _ = writeln!(io::stderr(), "The board is at the address above. Ctrl-C closes it.");
    if arguments.port.is_none() && listener.local_addr()?.port() != USUAL_PORT {
        let _ = writeln!(
            io::stderr(),
            "Port {USUAL_PORT} is taken. The browser keeps a library for each port, so this board \
             has its own: save to a file what you want to keep."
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
