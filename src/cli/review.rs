//! `railroad review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::bot::Limits;
use crate::game::Clock;
use crate::review::{mark, worst_moves};

/// The effort for a position unless a flag gives another.
const DEFAULT_PLAYOUTS: u64 = 20_000;

/// Mark the moves of a game that lost most, in a copy of its record
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad review game.sgf --worst 3")]
pub struct Arguments {
    /// The record
    #[arg(value_name = "GAME.sgf")]
    game: PathBuf,
    /// Where the copy goes [default: GAME.review.sgf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How many moves to mark at most
    #[arg(long, value_name = "N", default_value_t = 5)]
    worst: usize,
    #[command(flatten)]
    bot: super::BotArguments,
}

pub fn run(Arguments { game, out, worst, bot: flags }: Arguments) -> anyhow::Result<ExitCode> {
    let mut record = super::read_record(&game)?;
    let out = out.unwrap_or_else(|| game.with_extension("review.sgf"));
    ensure!(
        out.canonicalize().ok() != game.canonicalize().ok(),
        "{} is the record itself",
        out.display()
    );
    let mut bot = flags.session()?.bot;
    let limits = match bot.options.effort().is_some() || flags.movetime.is_some() {
        true => bot.options.limits(record.game().position(), &Clock::default()),
        false => Limits::playouts(DEFAULT_PLAYOUTS),
    };
    let mistakes = worst_moves(&mut bot, record.game(), limits, worst);
    mark(&mut record, &mistakes);
    super::write_file(&out, record.to_string())?;
    for mistake in &mistakes {
        writeln!(io::stdout(), "move {}, {}: {mistake}", mistake.number, mistake.turn.side)?;
    }
    writeln!(io::stdout(), "{} marked in {}", mistakes.len(), super::shown(&out))?;
    Ok(ExitCode::SUCCESS)
}
