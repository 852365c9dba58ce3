//! Commands that answer in JSON, for boards.

use super::{Command, Gtp, Reply, commands, json};
use crate::game::Side;
use crate::notation::PlayerMove;
use crate::view::{Preview, State, Threats, tile_shapes};

pub(super) const COMMANDS: &[Command] = commands! {
    "state" => |gtp, ()| Ok(json(State::of(&gtp.session))), "All that a board needs to draw the game, as JSON.";
    "preview [PLAYER] MOVE" => preview, "What a move would capture and enclose, as JSON; it is not played.";
    "threats [PLAYER]" => threats, "What a player could capture or enclose with one tile, as JSON.";
    "tile_shapes [TILE]" => |_, tile| Ok(json(tile_shapes(tile))), "How every tile, or one, lies after each quarter turn, as JSON.";
    "last_error" => last_error, "Why the command before this one failed, as JSON.";
};

fn preview(gtp: &mut Gtp, typed: PlayerMove) -> Reply {
    Ok(json(Preview::in_game(gtp.session.game(), &typed)?))
}

fn threats(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    Ok(json(Threats::of(gtp.session.position(), gtp.side_or_turn(side))))
}

fn last_error(gtp: &mut Gtp, (): ()) -> Reply {
    Ok(gtp.last_failure.as_ref().map_or(r#"{"error":null}"#.to_owned(), json))
}
