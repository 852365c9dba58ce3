//! `railroad render`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use crate::game::{Game, Position, Side};
use crate::notation::draw_svg;
use crate::storage;

/// Draw a record or a position as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad render game.sgf --move 12 --out move-12.svg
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
    /// Where the picture goes [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let (Some(game), Some(out)) = (&arguments.file, &arguments.out) {
        ensure!(!storage::is_same_file(game, out), "{} is the record itself", out.display());
    }
    let picture = match (arguments.position, &arguments.file) {
        (Some(position), _) => draw_svg(&Game::from_position(position), [None; 2]),
        (None, Some(path)) => draw_record(path, arguments.game, arguments.moves)?,
        (None, None) => bail!("give a record or --position"),
    };
    super::write_or_print(arguments.out.as_deref(), &picture)?;
    Ok(ExitCode::SUCCESS)
}

fn draw_record(
    path: &Path,
    number: Option<NonZeroUsize>,
    moves: Option<usize>,
) -> anyhow::Result<String> {
    let record = match number {
        Some(number) => {
            let found = storage::load_games(path)?.nth(number.get() - 1);
            found.with_context(|| format!("{} has no game {number}", path.display()))?.1?
        }
        None => storage::load_record(path)?,
    };
    storage::mention_further_games(path.display(), &record);
    let mut game = record.game().clone();
    let length = game.move_count();
    let moves = moves.unwrap_or(length);
    ensure!(moves <= length, "the record has only {length} moves");
    game.truncate(moves);
    Ok(draw_svg(&game, Side::ALL.map(|side| record.player(side))))
}
