//! `railroad review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};

use crate::bot::Limits;
use crate::bot::review::worst_moves;
use crate::game::Clock;
use crate::notation::{Remark, annotate};

/// The effort for a position unless a flag gives another.
const DEFAULT_PLAYOUTS: u64 = 20_000;
/// A loss of utility from which a move is marked as very bad: a quarter of a win.
const VERY_BAD: f32 = 0.5;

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
    let (text, record) = super::read_record(&game)?;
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
    let (mut remarks, mut report) = (Vec::new(), String::new());
    for mistake in worst_moves(&mut bot, record.game(), limits, worst) {
        let (number, turn, [best, played]) = (mistake.number, mistake.turn, mistake.forecasts);
        let text =
            format!("{} leaves {played}; better is {}, with {best}", turn.played, mistake.better);
        report += &format!("move {number}, {}: {text}\n", turn.side);
        remarks.push(Remark { number, text, very_bad: mistake.loss() >= VERY_BAD });
    }
    let copy = annotate(&text, &remarks).with_context(|| game.display().to_string())?;
    super::write_file(&out, copy)?;
    writeln!(io::stdout(), "{report}{} marked in {}", remarks.len(), super::shown(&out))?;
    Ok(ExitCode::SUCCESS)
}
