//! `railroad analyze`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::Value;

use super::progress::Progress;
use super::{ERROR_STATUS, batch, read_record, workers};
use crate::notation::GameOptions;
use crate::protocol::study::{self, Defaults, Plan, Question};
use crate::session::Focus;

/// The effort for a position unless a flag or the request gives another.
const DEFAULT_PLAYOUTS: u64 = 2000;

/// Analyse positions or whole records on all cores, as JSON lines
///
/// Without a file it answers JSON requests from standard input, one a line; protocol.md has their keys.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  railroad analyze runs/new > positions.jsonl
  echo '{"id": 1, "moves": ["a3w-b3e"], "playouts": 5000}' | railroad analyze"#)]
pub struct Arguments {
    /// Records, or folders to search for .sgf files; every position of each is analysed
    #[arg(value_name = "GAME.sgf")]
    games: Vec<PathBuf>,
    /// The rules of requests that name none, as newgame takes them, or @FILE
    #[arg(long, value_name = "KEY=VALUE...", value_parser = super::rules::parse, conflicts_with = "games")]
    rules: Option<GameOptions>,
    /// The most moves to report for a position
    #[arg(long, value_name = "N", default_value_t = 10)]
    max_moves: usize,
    /// Give every legal move a value, and report them all
    #[arg(long, conflicts_with = "max_moves")]
    all_moves: bool,
    /// Positions to search at once, each within --memory [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    bot: super::BotArguments,
}

/// A question, and whether it is the last of its request or record.
type Task = io::Result<(Question, bool)>;

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let session = arguments.bot.session()?;
    let mut plan = Plan {
        limits: session.limits_or_playouts(DEFAULT_PLAYOUTS),
        focus: Focus::default(),
        max_moves: arguments.max_moves,
        seed: arguments.bot.seed.unwrap_or(1),
    };
    if arguments.all_moves {
        plan.focus.min_moves = usize::MAX;
        plan.max_moves = usize::MAX;
    }
    let threads = session.options().threads;
    let jobs = arguments.jobs.map_or_else(|| workers::for_all_cores(threads), usize::from);
    if arguments.games.is_empty() {
        let defaults = Defaults { rules: arguments.rules.clone().unwrap_or_default(), plan };
        let requests = study::requests(io::stdin(), defaults);
        answer_all(requests, jobs, &arguments, &Progress::new(None, "requests answered"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut records = Vec::new();
    for path in &arguments.games {
        records.extend(batch::find_records(path)?);
    }
    let progress = Progress::new(Some(records.len()), "records");
    let groups = records.into_iter().map(move |path| Ok(questions_of_record(&path, &plan)));
    let unreadable = answer_all(groups, jobs, &arguments, &progress)?;
    if unreadable > 0 {
        let message = format!("{unreadable} of the records could not be read; their lines say why");
        progress.suspend(|| super::complain(message));
        return Ok(ExitCode::from(ERROR_STATUS));
    }
    Ok(ExitCode::SUCCESS)
}

fn questions_of_record(path: &Path, plan: &Plan) -> Vec<Question> {
    let id = Value::from(path.to_string_lossy());
    match read_record(path) {
        Ok(record) => {
            study::questions(&id, record.game(), 0..=record.game().move_count(), plan.clone())
        }
        Err(why) => vec![Question::refused(id, why)],
    }
}

/// Prints the answers in the order of the questions, and counts the refusals.
fn answer_all(
    groups: impl Iterator<Item = io::Result<Vec<Question>>> + Send + 'static,
    jobs: usize,
    arguments: &Arguments,
    progress: &Progress,
) -> anyhow::Result<usize> {
    let mut workers = Vec::new();
    for _ in 0..jobs {
        let mut session = arguments.bot.session()?;
        workers.push(move |task: Task| {
            task.map(|(question, is_last)| {
                (question.answer(&mut session, |_| true), question.is_refused(), is_last)
            })
        });
    }
    let mut refusals = 0;
    for answered in workers::in_order(groups.flat_map(tasks_of), workers)? {
        let (answer, is_refusal, is_last) = answered?.context("cannot read the requests")?;
        progress.print(&(answer + "\n"))?;
        refusals += usize::from(is_refusal);
        if is_last {
            progress.step();
        }
    }
    Ok(refusals)
}

fn tasks_of(group: io::Result<Vec<Question>>) -> Vec<Task> {
    match group {
        Ok(questions) => {
            let count = questions.len();
            (1..).zip(questions).map(|(number, question)| Ok((question, number == count))).collect()
        }
        Err(error) => vec![Err(error)],
    }
}
