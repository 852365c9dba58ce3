//! Commands that ask about the game and change nothing.

use super::arguments::Name;
use super::{Command, FailureKind, Gtp, Reply, commands, joined};
use crate::game::{Side, Tile};
use crate::notation::{ParseError, PlayerMove, TextStyle, draw_text};
use crate::record::GameResult;

/// The most positions that `perft` visits: three times the standard game's depth 3.
const PERFT_LIMIT: u64 = 200_000_000;

pub(super) const COMMANDS: &[Command] = commands! {
    "showboard [ascii]" => show_board, "Draws the board, the hands and the penalties.";
    "score" => score, "The penalties now.";
    "final_score" => final_score, "The lead now: B+8 for rail, W+3 for road, or 0.";
    "status" => status, "Whose turn it is, or who has won.";
    "legal_moves [TILE]" => legal_moves, "The moves of the side to move, or those that lay this tile.";
    "is_legal [PLAYER] MOVE" => is_legal, "Whether the player may make this move now.";
    "territory PLAYER" => |gtp, side| joined(gtp.session.position().territory(side), " "), "The empty cells of the player's territory.";
    "hand PLAYER" => |gtp, side| Ok(gtp.session.position().hand(side).to_string()), "The tiles that the player holds.";
    "captured PLAYER" => |gtp, side| Ok(gtp.session.position().captured(side).to_string()), "The tiles that the player has lost.";
    "history" => history, "The moves so far, one a line.";
    "perft DEPTH" => perft, "Counts the sequences of exactly DEPTH moves.";
};

fn show_board(gtp: &mut Gtp, form: Option<Name>) -> Reply {
    let ascii = match form {
        Some(Name(form)) if form != "ascii" => {
            return Err(ParseError::not(&form, "a form of drawing: use ascii").into());
        }
        form => form.is_some(),
    };
    let style = TextStyle { ascii, colour: gtp.controller.takes_colour() };
    Ok(format!("\n{}", draw_text(gtp.session.game(), style)))
}

fn score(gtp: &mut Gtp, (): ()) -> Reply {
    joined(Side::ALL.map(|side| format!("{side} {}", gtp.session.position().penalty(side))), " ")
}

fn final_score(gtp: &mut Gtp, (): ()) -> Reply {
    Ok(GameResult::of_lead(Side::Rail, gtp.session.position().lead(Side::Rail)).to_string())
}

fn status(gtp: &mut Gtp, (): ()) -> Reply {
    let position = gtp.session.position();
    Ok(match position.outcome() {
        Some(outcome) => format!("over {outcome}"),
        None => format!("turn {}", position.turn()),
    })
}

fn legal_moves(gtp: &mut Gtp, wanted: Option<Tile>) -> Reply {
    let moves = gtp.session.position().legal_moves();
    joined(moves.filter(|next| wanted.is_none_or(|tile| next.lays(tile))), " ")
}

fn is_legal(gtp: &mut Gtp, typed: PlayerMove) -> Reply {
    Ok(typed.is_legal(gtp.session.game())?.to_string())
}

fn history(gtp: &mut Gtp, (): ()) -> Reply {
    joined(gtp.session.game().turns().map(|turn| format!("{} {}", turn.side, turn.played)), "\n")
}

fn perft(gtp: &mut Gtp, depth: u32) -> Reply {
    match gtp.session.position().perft_within(depth, PERFT_LIMIT) {
        Some(count) => Ok(count.to_string()),
        None => Err(FailureKind::TooMuchWork.because(format_args!(
            "perft {depth} would pass the limit of {PERFT_LIMIT} positions"
        ))),
    }
}
