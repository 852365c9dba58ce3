//! `railroad render`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::game::Position;
use crate::notation::draw_svg;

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
    let picture = match (arguments.position, &arguments.game) {
        (Some(position), _) => draw_svg(&position, None, [None; 2]),
        (None, path) => {
            let record = super::read_record(path.as_ref().context("give a record or --position")?)?;
            let (game, length) = (record.game(), record.game().turns().len());
            let moves = arguments.moves.unwrap_or(length);
            let position = game
                .positions()
                .nth(moves)
                .with_context(|| format!("the record has only {length} moves"))?;
            let last =
                game.turns().take(moves).next_back().and_then(|turn| turn.played.placement());
            draw_svg(&position, last, crate::game::Side::ALL.map(|side| record.player(side)))
        }
    };
    super::write_or_print(arguments.out.as_deref(), &picture)
}
