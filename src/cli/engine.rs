//! `railroad` with no subcommand: the engine.

use std::io;
use std::process::ExitCode;

use crate::protocol::{self, Console, Session};

#[derive(clap::Args)]
pub struct Arguments {
    /// Seed for the coin toss and the bot
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Strength: 1 is random, 2 greedy, 3 to 9 search more and more
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=9))]
    level: Option<u8>,
    /// Threads that search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Time for each move
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// A fixed effort for each move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    #[cfg_attr(not(feature = "bot"), allow(unused_mut))]
    let mut session = Session::new(arguments.seed);
    #[cfg(feature = "bot")]
    {
        session.bot.settings = crate::bot::Settings {
            level: arguments.level,
            extra_threads: usize::from(arguments.threads) - 1,
            move_time: arguments.movetime.map(|ms| std::time::Duration::from_millis(ms.into())),
            playouts: arguments.playouts.map(u64::from),
        };
    }
    protocol::serve(
        session,
        Console::new(io::stdin(), io::stdout(), super::stdout_takes_colour()),
    )?;
    Ok(ExitCode::SUCCESS)
}
