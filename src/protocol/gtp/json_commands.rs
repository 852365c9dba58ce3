//! Commands that answer in JSON, for boards.

use super::{Command, Gtp, Reply, commands};
use crate::game::Tile;
use crate::notation::PlayerMove;
use crate::protocol::json;

pub(super) const COMMANDS: &[Command] = commands! {
    "state" => |gtp, ()| Ok(json::state(&gtp.session).to_string()), "All that a board needs to draw the game, as JSON.";
    "preview [PLAYER] MOVE" => preview, "What a move would capture and enclose, as JSON; it is not played.";
    "tile_shapes [TILE]" => tile_shapes, "How every tile, or one, lies after each quarter turn, as JSON.";
    "last_error" => last_error, "Why the command before this one failed, as JSON.";
};

fn preview(gtp: &mut Gtp, PlayerMove { side, typed }: PlayerMove) -> Reply {
    let side = gtp.side_or_turn(side);
    let played = typed.resolve(gtp.session.game(), side)?;
    let position = gtp.session.position_for(side)?;
    Ok(json::preview(&position, played)?.to_string())
}

fn tile_shapes(_: &mut Gtp, wanted: Option<Tile>) -> Reply {
    let tiles = Tile::all().filter(|&tile| wanted.is_none_or(|wanted| wanted == tile));
    Ok(json::tile_shapes(tiles).to_string())
}

fn last_error(gtp: &mut Gtp, (): ()) -> Reply {
    let object = match &gtp.last_failure {
        Some(failure) => json::failure(failure),
        None => serde_json::json!({ "error": null }),
    };
    Ok(object.to_string())
}
