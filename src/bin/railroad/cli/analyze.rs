//! `railroad analyze`.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::progress::Progress;
use super::{ERROR_STATUS, batch, workers};
use crate::notation::GameOptions;
use crate::session::{Extra, Focus};
use crate::storage;
use crate::streams::analyze::{self, Plan, Question, Source};
use crate::view::FailureKind;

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
    /// Records, or folders to search for .sgf files; every position of each game is analysed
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
    /// What each answer has besides: ownership, policy or value, split by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    include: Vec<Extra>,
    /// Positions to search at once, each within --memory [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    bot: super::BotArguments,
}

/// A question, and whether it is the last of its request or game.
type Task = io::Result<(Question, bool)>;

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let session = arguments.bot.session()?;
    let mut plan = Plan {
        limits: super::bot_arguments::limits_or_playouts(&session, DEFAULT_PLAYOUTS),
        focus: Focus { max_moves: Some(arguments.max_moves), ..Focus::default() },
        extras: arguments.include.clone(),
        seed: arguments.bot.seed.unwrap_or(1),
    };
    if arguments.all_moves {
        plan.focus = Focus { min_moves: usize::MAX, ..Focus::default() };
    }
    let threads = session.options().threads;
    let jobs = arguments.jobs.map_or_else(|| workers::for_all_cores(threads), usize::from);
    if arguments.games.is_empty() {
        let requests =
            analyze::requests(io::stdin(), arguments.rules.clone().unwrap_or_default(), plan)?;
        answer_all(requests, jobs, &arguments, &Progress::new(None, "requests answered"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut records = Vec::new();
    for path in &arguments.games {
        records.extend(batch::find_records(path)?);
    }
    let progress = Progress::new(Some(records.len()), "games");
    let bar = progress.clone();
    let groups =
        records.into_iter().flat_map(move |path| games_of(path, plan.clone(), bar.clone()));
    let unreadable = answer_all(groups, jobs, &arguments, &progress)?;
    if unreadable > 0 {
        let message = format!("{unreadable} of the games could not be read; their lines say why");
        progress.suspend(|| super::complain(message));
        return Ok(ExitCode::from(ERROR_STATUS));
    }
    Ok(ExitCode::SUCCESS)
}

/// The questions about each game of a file.
fn games_of(
    path: PathBuf,
    plan: Plan,
    progress: Progress,
) -> impl Iterator<Item = io::Result<Vec<Question>>> {
    let games: Box<dyn Iterator<Item = _> + Send> = match storage::load_games(&path) {
        Ok(games) => Box::new(games.map(|(_, record)| record)),
        Err(why) => Box::new(std::iter::once(Err(why))),
    };
    (1..).zip(games).map(move |(number, record)| {
        progress.lengthen(u64::from(number > 1));
        let source = Source::of_file(&path.to_string_lossy(), number);
        Ok(match record {
            Ok(record) => {
                source.questions(record.game(), 0..=record.game().move_count(), plan.clone())
            }
            Err(why) => source.refused(FailureKind::CannotLoadFile.because(why.root_cause())),
        })
    })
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
                (question.answer(&mut session), question.is_refused(), is_last)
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
