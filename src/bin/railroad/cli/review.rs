//! `railroad review`.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use serde::Serialize;

use super::batch::{self, REVIEW_EXTENSION, Report, Task};
use super::bot_arguments::limits_or_playouts;
use super::{workers, write_file};
use crate::game::Side;
use crate::session::{Performance, Review};
use crate::storage;
use crate::text::shown;

/// The effort for a position unless a flag gives another.
const DEFAULT_PLAYOUTS: u64 = 20_000;

/// Mark the moves of a game that lost most, in a copy of its record, and sum up each player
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
    /// Mark only this player's moves
    #[arg(long, value_name = "rail|road")]
    side: Option<Side>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    bot: super::BotArguments,
}

#[derive(Serialize)]
struct Reviewed {
    file: String,
    game: usize,
    out: String,
    #[serde(flatten)]
    review: Review,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let threads = workers::for_all_cores(arguments.bot.session()?.options().threads);
    let tasks = batch::plan(&arguments.games, arguments.out.as_deref(), REVIEW_EXTENSION)?;
    let arguments = Arc::new(arguments);
    batch::run(tasks, threads, move |task| review_file(task, &arguments))
}

/// A game that cannot be read is copied as it is.
fn review_file(task: &Task, arguments: &Arguments) -> anyhow::Result<Report> {
    let mut report = Report::default();
    let mut copy = String::new();
    let mut reviews = Vec::new();
    for (game, (text, record)) in (1..).zip(storage::load_games(&task.record)?) {
        let Ok(record) = record.map_err(|why| report.errors.push(why)) else {
            copy += &text;
            continue;
        };
        let mut session = arguments.bot.session()?;
        session.open(record);
        let limits = limits_or_playouts(&session, DEFAULT_PLAYOUTS);
        let review =
            session.review(limits, arguments.side, arguments.worst).context("it was stopped")?;
        copy += &storage::text_to_save(session.record()).with_context(|| shown(&task.out))?;
        reviews.push(Reviewed { file: shown(&task.record), game, out: shown(&task.out), review });
    }
    if !reviews.is_empty() {
        storage::require_readable_size(copy.len()).with_context(|| shown(&task.out))?;
        write_file(&task.out, copy)?;
    }
    let has_several = reviews.len() + report.errors.len() > 1;
    for reviewed in &reviews {
        if arguments.json {
            writeln!(report.text, "{}", serde_json::to_string(reviewed)?)?;
        } else {
            describe(reviewed, has_several, &mut report.text)?;
        }
    }
    Ok(report)
}

fn describe(reviewed: &Reviewed, has_several: bool, text: &mut String) -> std::fmt::Result {
    let Reviewed { game, out, review, .. } = reviewed;
    if has_several {
        writeln!(text, "game {game}")?;
    }
    for mistake in &review.marked {
        writeln!(text, "move {}, {}: {}", mistake.move_number, mistake.player, mistake.remark)?;
    }
    for (side, performance) in Side::ALL.into_iter().zip([review.rail, review.road]) {
        let Performance { accuracy, points_lost, inaccuracies, mistakes, blunders, .. } =
            performance;
        write!(text, "{side}: accuracy {accuracy:.1}%, points lost {points_lost:.1}, ")?;
        writeln!(text, "inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}")?;
    }
    writeln!(text, "{} marked in {out}", review.marked.len())
}
