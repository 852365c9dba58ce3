//! What the page asks once: the command line, what this build offers, and the tiles' pictures.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde_json::{Map, Value, json};

use super::json;
use crate::game::{Cell, Placement, Rules, Slot, Tile};
use crate::gui::server::Server;
use crate::notation::{CLAIMS, First, draw_tile};

pub async fn setup(State(server): State<Arc<Server>>) -> Json<Value> {
    let defaults = server.defaults.as_ref().map(|options| {
        let first = match options.first {
            First::Named(side) => side.to_string(),
            First::Either | First::Toss => "toss".to_owned(),
        };
        let seed = options.seed.map(|seed| seed.to_string());
        json!({ "rules": json::rules(&options.rules), "first": first, "seed": seed })
    });
    let given = server.given.as_ref();
    Json(json!({
        "launch": server.launch.to_string(),
        "bot": cfg!(feature = "bot"),
        "highestElo": highest_elo(),
        "guest": server.guest.as_ref().map(|guest| &guest.name),
        "given": given.map(|given| json!({ "name": given.name, "isFolder": given.is_folder })),
        "defaults": defaults,
        "standard": json::rules(&Rules::default()),
        "art": art(),
    }))
}

#[cfg(feature = "bot")]
fn highest_elo() -> Option<u64> {
    Some(*crate::session::Options::ELO.end())
}

#[cfg(not(feature = "bot"))]
fn highest_elo() -> Option<u64> {
    None
}

/// For each tile its four clockwise turns, as moves on a1, and a picture of each of those.
fn art() -> Value {
    let mut shapes = Map::new();
    let mut pictures = Map::new();
    for tile in Tile::all() {
        let turns: Vec<_> = (0..4).filter_map(|turns| on_first_cell(tile, turns)).collect();
        for &shape in &turns {
            pictures.insert(shape.to_string(), draw_tile(shape).into());
        }
        shapes.insert(tile.to_string(), json::texts(turns));
    }
    json!({ "shapes": shapes, "pictures": pictures, "claims": json::by_side(|side| CLAIMS[side]) })
}

fn on_first_cell(tile: Tile, quarter_turns: u8) -> Option<Placement> {
    let slot = Slot::new(Cell::new(0, 0)?, quarter_turns % 2 == 1);
    Placement::turned(slot, tile.pattern(), quarter_turns)
}
