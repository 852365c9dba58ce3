//! `railroad review`.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use super::batch::{self, REVIEW_EXTENSION, Task};
use super::{read_record, workers, write_file};
use crate::review::{assess, mark, worst_moves};
use crate::session::Session;
use crate::text::shown;

/// The effort for a position unless a flag gives another.
const DEFAULT_PLAYOUTS: u64 = 20_000;

/// Mark the moves of a game that lost most, in a copy of its record
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad review game.sgf --worst 3
  railroad review runs/new --out reviews --playouts 2000")]
pub struct Arguments {
    /// Records, or folders to search for .sgf files
    #[arg(value_name = "GAME.sgf", required = true)]
    games: Vec<PathBuf>,
    /// Where the copy goes; for several records, a folder [default: GAME.review.sgf]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How many moves of a game to mark at most
    #[arg(long, value_name = "N", default_value_t = 5)]
    worst: usize,
    #[command(flatten)]
    bot: super::BotArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let threads = workers::for_all_cores(arguments.bot.session()?.options().threads);
    let tasks = batch::plan(&arguments.games, arguments.out.as_deref(), REVIEW_EXTENSION)?;
    let arguments = Arc::new(arguments);
    batch::run(tasks, threads, move |task| review(task, arguments.bot.session()?, arguments.worst))
}

fn review(task: &Task, mut session: Session, worst: usize) -> anyhow::Result<String> {
    let mut record = read_record(&task.record)?;
    session.open(record.clone());
    let limits = session.limits_or_playouts(DEFAULT_PLAYOUTS);
    let mut assessments = Vec::new();
    for moves in 0..=record.game().move_count() {
        session.go_to(moves)?;
        assessments.push(assess(&mut session, limits, |_| true));
    }
    let mistakes = worst_moves(record.game(), &assessments, worst);
    mark(&mut record, &mistakes);
    write_file(&task.out, record.text_to_save(&task.out)?)?;

    let mut report = String::new();
    for mistake in &mistakes {
        writeln!(report, "move {}, {}: {mistake}", mistake.number, mistake.turn.side)?;
    }
    writeln!(report, "{} marked in {}", mistakes.len(), shown(&task.out))?;
    Ok(report)
}
