//! `railroad render`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use crate::game::{Game, Position, Side};
use crate::notation::{Marks, draw_marked};
use crate::record::Record;
use crate::storage;

/// Draw a record or a position as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad render game.sgf --move 12 --out move-12.svg
  railroad render game.sgf --move 20 --numbers --threats --ownership > study.svg
  railroad render game.sgf --move 12 --better > mistake.svg
  railroad render --position \"$(cat puzzle.txt)\" > puzzle.svg")]
pub struct Arguments {
    /// The record
    #[arg(value_name = "GAME.sgf", required_unless_present = "position")]
    file: Option<PathBuf>,
    /// Which game of a file that has several [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// A position string, in place of a record
    #[arg(long, value_name = "STRING", conflicts_with_all = ["file", "game", "moves"])]
    position: Option<Position>,
    /// Draw the board after this many moves [default: all]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Put its move's number on each tile
    #[arg(long)]
    numbers: bool,
    /// Show each side's largest threat
    #[arg(long)]
    threats: bool,
    /// Show who the bot expects to hold each cell at the end
    #[arg(long)]
    ownership: bool,
    /// Draw the last move beside a better one: the record's own from a review, or else the bot's
    #[arg(long, conflicts_with = "position")]
    better: bool,
    /// The bot's effort for those two
    #[arg(long, value_name = "N", default_value_t = 8000, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
    /// Where the picture goes [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let (Some(game), Some(out)) = (&arguments.file, &arguments.out) {
        ensure!(!storage::is_same_file(game, out), "{} is the record itself", out.display());
    }
    let record = match (arguments.position, &arguments.file) {
        (Some(position), _) => Record::new(Game::from_position(position)),
        (None, Some(path)) => load(path, arguments.game)?,
        (None, None) => bail!("give a record or --position"),
    };
    let mut game = record.game().clone();
    let length = game.move_count();
    let moves = arguments.moves.unwrap_or(length);
    ensure!(moves <= length, "the record has only {length} moves");
    game.truncate(moves);

    let mut marks = Marks::default();
    (marks.numbers, marks.threats) = (arguments.numbers, arguments.threats);
    if arguments.better {
        marks.played = Some(game.turns().next_back().context("--better needs a move")?.played);
        // The tree lists the main line first.
        let node = record.tree().swap_remove(moves);
        marks.better = node.better_line.first().copied();
        marks.cells = node.explanation.map(|why| why.cells).unwrap_or_default();
        game = before_last_move(&game);
    }
    if arguments.ownership || arguments.better && marks.better.is_none() {
        ask_bot(&game, &arguments, &mut marks)?;
    }
    if arguments.better && marks.better == marks.played {
        storage::note("the bot finds no better move");
        marks.better = None;
    }
    let picture = draw_marked(&game, Side::ALL.map(|side| record.player(side)), &marks)?;
    super::write_or_print(arguments.out.as_deref(), &picture)?;
    Ok(ExitCode::SUCCESS)
}

/// Its player is to move, even if either might have opened.
fn before_last_move(game: &Game) -> Game {
    let mut before = game.clone();
    before.truncate(game.move_count() - 1);
    if before.move_count() == 0 { Game::from_position(game.start()) } else { before }
}

#[cfg(feature = "bot")]
fn ask_bot(game: &Game, arguments: &Arguments, marks: &mut Marks) -> anyhow::Result<()> {
    use crate::session::{Extra, Limits, SearchRequest, Session};

    let mut session = Session::new(Some(1));
    session.resume(game.clone());
    let request = SearchRequest::from(Limits::playouts(arguments.playouts.into()));
    let analysis =
        session.search(request.include(arguments.ownership.then_some(Extra::Ownership)))?;
    marks.ownership = analysis.ownership.unwrap_or_default();
    marks.better = marks.better.or(analysis.chosen.filter(|_| arguments.better));
    Ok(())
}

#[cfg(not(feature = "bot"))]
fn ask_bot(_: &Game, _: &Arguments, _: &mut Marks) -> anyhow::Result<()> {
    Err(crate::view::Failure::no_bot().into())
}

fn load(path: &Path, number: Option<NonZeroUsize>) -> anyhow::Result<Record> {
    let record = match number {
        Some(number) => {
            let found = storage::load_games(path)?.nth(number.get() - 1);
            found.with_context(|| format!("{} has no game {number}", path.display()))?.1?
        }
        None => storage::load_record(path)?,
    };
    storage::mention_further_games(path.display(), &record);
    Ok(record)
}
