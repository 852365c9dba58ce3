//! `railroad review`.

mod files;
mod weaknesses;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use anyhow::{Context, ensure};
use serde::Serialize;
use weaknesses::{Case, Weaknesses};

use super::batch::{self, REVIEW_EXTENSION, Report, Task};
use super::bot_arguments::limits_or_playouts;
use super::{files::write_or_print, workers, write_file};
use crate::game::{Game, Side};
use crate::record::Record;
use crate::session::{Analysis, Performance, Review, Session};
use crate::storage;
use crate::text::{quoted, shown};

/// The effort for a position unless a flag gives another.
const DEFAULT_PLAYOUTS: u64 = 20_000;
/// The same for `--player`, which goes through many games.
const PLAYOUTS_FOR_PLAYER: u64 = 2000;

/// Mark the moves of a game that lost most, in a copy of its record, and sum up each player
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad review game.sgf --worst 3
  railroad review runs/new --out reviews --playouts 2000
  railroad review runs/new --player mine --html mine.html --tst mine.tst")]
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
    /// Judge only the moves of the player who has this name, and sum up why it loses
    #[arg(long, value_name = "NAME", conflicts_with = "side")]
    player: Option<String>,
    /// How many of that player's worst positions to list
    #[arg(long, value_name = "N", default_value_t = 10, requires = "player")]
    positions: usize,
    /// Write them as a regression file
    #[arg(long, value_name = "FILE", requires = "player")]
    tst: Option<PathBuf>,
    /// Write the summary as one page, with a picture of each
    #[arg(long, value_name = "FILE", requires = "player")]
    html: Option<PathBuf>,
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

/// What the threads gather for `--player`.
#[derive(Default)]
struct Findings {
    weaknesses: Weaknesses,
    /// Those of all players, for the message if none has the wanted one.
    names: BTreeSet<String>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let threads = workers::for_all_cores(arguments.bot.session()?.options().threads);
    let mut tasks = batch::plan(&arguments.games, arguments.out.as_deref(), REVIEW_EXTENSION)?;
    if arguments.player.is_some() {
        // A match keeps the games of an engine's earlier builds there.
        let is_replaced = |task: &Task, folder: &PathBuf| {
            task.record.starts_with(folder.join("replaced")) && folder.join("match.json").exists()
        };
        tasks.retain(|task| !arguments.games.iter().any(|folder| is_replaced(task, folder)));
    }
    check_outputs(&arguments, &tasks)?;
    let (arguments, findings) = (Arc::new(arguments), Arc::new(Mutex::default()));
    let shared = (Arc::clone(&arguments), Arc::clone(&findings));
    let status = batch::run(tasks, threads, move |task| review_file(task, &shared.0, &shared.1))?;
    if let Some(name) = &arguments.player {
        sum_up(
            name,
            std::mem::take(&mut findings.lock().expect("no thread has failed")),
            &arguments,
        )?;
    }
    Ok(status)
}

/// Before the work, which may take long.
fn check_outputs(arguments: &Arguments, tasks: &[Task]) -> anyhow::Result<()> {
    let outputs = Vec::from_iter([&arguments.tst, &arguments.html].into_iter().flatten());
    for (index, path) in outputs.iter().enumerate() {
        super::files::require_no_record(path)?;
        let mut others = tasks.iter().map(|task| &task.out).chain(outputs[..index].iter().copied());
        ensure!(
            !others.any(|other| storage::is_same_file(path, other)),
            "two outputs would go to {}",
            shown(path)
        );
        let folder = storage::resolved(path).parent().is_some_and(|folder| folder.is_dir());
        ensure!(folder, "cannot write {}: its folder is missing", shown(path));
    }
    Ok(())
}

fn sum_up(
    name: &str,
    Findings { weaknesses, names }: Findings,
    arguments: &Arguments,
) -> anyhow::Result<()> {
    let names = Vec::from_iter(names.iter().map(|name| quoted(name))).join(", ");
    let known = if names.is_empty() {
        "the games name no player".to_owned()
    } else {
        format!("there are {names}")
    };
    ensure!(weaknesses.games > 0, "no player is called {}: {known}", quoted(name));
    let weaknesses = Weaknesses { player: name.to_owned(), ..weaknesses };
    arguments
        .tst
        .iter()
        .try_for_each(|path| write_file(path, files::regression_file(&weaknesses)))?;
    arguments.html.iter().try_for_each(|path| write_file(path, files::html(&weaknesses)))?;
    let text = if arguments.json {
        serde_json::to_string(&weaknesses)? + "\n"
    } else {
        weaknesses.to_string()
    };
    write_or_print(None, &text)
}

/// The sides whose moves are judged.
fn sides(record: &Record, arguments: &Arguments) -> Vec<Side> {
    let is_wanted = |&side: &Side| match &arguments.player {
        Some(name) => record.player(side) == Some(name.trim()),
        None => arguments.side.is_none_or(|wanted| wanted == side),
    };
    Side::ALL.into_iter().filter(is_wanted).collect()
}

/// A game that cannot be read, or that lacks the player, is copied as it is.
fn review_file(
    task: &Task,
    arguments: &Arguments,
    findings: &Mutex<Findings>,
) -> anyhow::Result<Report> {
    let findings = || findings.lock().expect("no thread has failed");
    let mut report = Report::default();
    let (mut copy, mut reviews, mut games) = (String::new(), Vec::new(), 0);
    for (game, (text, record)) in (1..).zip(storage::load_games(&task.record)?) {
        games = game;
        let record = record.map_err(|why| report.errors.push(why)).ok();
        let names = record.iter().flat_map(|record| Side::ALL.map(|side| record.player(side)));
        findings().names.extend(names.flatten().map(str::to_owned));
        let sides = record.as_ref().map(|record| sides(record, arguments)).unwrap_or_default();
        let Some(record) = record.filter(|_| !sides.is_empty()) else {
            copy += &text;
            continue;
        };
        let mut session = arguments.bot.session()?;
        session.open(record);
        let usual = if arguments.player.is_some() { PLAYOUTS_FOR_PLAYER } else { DEFAULT_PLAYOUTS };
        let limits = limits_or_playouts(&session, usual);
        let analyses = session.analyze_line(limits, |_, _| {}).context("it was stopped")?;
        let review =
            session.mark_mistakes(&analyses, (sides.len() == 1).then(|| sides[0]), arguments.worst);
        let reviewed = Reviewed { file: shown(&task.record), game, out: shown(&task.out), review };
        if arguments.player.is_some() {
            let moves = sides
                .iter()
                .map(|&side| [reviewed.review.rail, reviewed.review.road][side].moves)
                .sum();
            let cases = cases(&session, &analyses, &sides, &reviewed);
            findings().weaknesses.add_game(moves, cases, arguments.positions);
        }
        copy += &storage::text_to_save(session.record()).with_context(|| shown(&task.out))?;
        reviews.push(reviewed);
    }
    if !reviews.is_empty() {
        storage::require_readable_size(copy.len()).with_context(|| shown(&task.out))?;
        write_file(&task.out, copy)?;
    }
    for reviewed in &reviews {
        if arguments.json {
            writeln!(report.text, "{}", serde_json::to_string(reviewed)?)?;
        } else if arguments.player.is_none() {
            describe(reviewed, games > 1, &mut report.text)?;
        }
    }
    Ok(report)
}

fn cases(
    session: &Session,
    analyses: &[Analysis],
    sides: &[Side],
    reviewed: &Reviewed,
) -> Vec<Case> {
    let game = session.record().game();
    let mistakes =
        session.mistakes(analyses).into_iter().filter(|each| sides.contains(&each.player));
    let case = |mistake: crate::session::Mistake| {
        let mut before = Game::from_position(game.start());
        for turn in game.turns().take(mistake.move_number - 1) {
            before.play(turn.side, turn.played).expect("the record's moves are legal");
        }
        Case {
            file: reviewed.file.clone(),
            game: reviewed.game,
            mistake,
            position: *before.position(),
            before,
        }
    };
    mistakes.map(case).collect()
}

fn describe(reviewed: &Reviewed, has_several: bool, text: &mut String) -> std::fmt::Result {
    let Reviewed { game, out, review, .. } = reviewed;
    if has_several {
        writeln!(text, "game {game}")?;
    }
    for mistake in &review.marked {
        writeln!(text, "move {}, {}: {}", mistake.move_number, mistake.player, mistake.remark)?;
        writeln!(text, "  {}", mistake.explanation.sentence)?;
    }
    for (side, performance) in Side::ALL.into_iter().zip([review.rail, review.road]) {
        let Performance { accuracy, points_lost, inaccuracies, mistakes, blunders, .. } =
            performance;
        write!(text, "{side}: accuracy {accuracy:.1}%, points lost {points_lost:.1}, ")?;
        writeln!(text, "inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}")?;
    }
    writeln!(text, "{} marked in {out}", review.marked.len())
}
