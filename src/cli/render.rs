//! `railroad render`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{bail, ensure};

use crate::game::{Position, Side};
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
    game: Option<PathBuf>,
    /// A position string, in place of a record
    #[arg(long, value_name = "STRING", conflicts_with_all = ["game", "moves"])]
    position: Option<Position>,
    /// Draw the board after this many moves [default: all]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Where the picture goes [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let (Some(game), Some(out)) = (&arguments.game, &arguments.out) {
        ensure!(!storage::is_same_file(game, out), "{} is the record itself", out.display());
    }
    let picture = match (arguments.position, &arguments.game) {
        (Some(position), _) => draw_svg(&position, None, [None; 2]),
        (None, Some(path)) => draw_record(path, arguments.moves)?,
        (None, None) => bail!("give a record or --position"),
    };
    super::write_or_print(arguments.out.as_deref(), &picture)?;
    Ok(ExitCode::SUCCESS)
}

fn draw_record(path: &Path, moves: Option<usize>) -> anyhow::Result<String> {
    let record = super::read_record(path)?;
    let mut game = record.game().clone();
    let length = game.move_count();
    let moves = moves.unwrap_or(length);
    ensure!(moves <= length, "the record has only {length} moves");
    game.truncate(moves);
    let last = game.turns().next_back().and_then(|turn| turn.played.placement());
    Ok(draw_svg(game.position(), last, Side::ALL.map(|side| record.player(side))))
}
