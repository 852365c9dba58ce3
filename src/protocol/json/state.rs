//! All that a board needs to draw a game.

use serde_json::{Value, json};

use super::texts;
use crate::game::{Cell, Clock, IllegalMove, Move, Placement, Position, Side, Slot, Tile};
use crate::notation::position_string;
use crate::session::Session;

pub fn state(session: &Session) -> Value {
    let position = session.position();
    let size = position.size();
    let mut playable: Vec<_> =
        position.legal_placements(position.turn()).map(Placement::tile).collect();
    playable.sort();
    playable.dedup();
    json!({
        "size": [size.width(), size.height()],
        "turn": (!position.is_over()).then(|| position.turn().to_string()),
        "move_number": session.game().move_count(),
        "result": session.record().result().to_string(),
        "position": position_string(session.game()),
        "rules": position.rules().to_string(),
        "rail": player(session, Side::Rail),
        "road": player(session, Side::Road),
        "must_pass": position.must_pass(),
        "playable": texts(playable),
        "last": last_move(session),
        "line": texts(session.line().map(|turn| turn.played)),
        "variations": texts(session.variations().iter().map(|turn| turn.played)),
        "comment": session.comment(),
    })
}

fn player(session: &Session, side: Side) -> Value {
    let position = session.position();
    json!({
        "name": session.record().player(side),
        "board": texts(position.placements(side)),
        "hand": texts(position.hand(side).iter()),
        "lost": texts(position.captured(side).iter()),
        "territory": texts(position.territory(side)),
        "penalty": position.penalty(side),
        "clock": clock(session.clock(side)),
    })
}

fn clock(clock: &Clock) -> Option<Value> {
    let seconds = clock.left()?.as_millis() as f64 / 1000.0;
    Some(json!({ "seconds": seconds, "moves": clock.moves_due() }))
}

fn last_move(session: &Session) -> Option<Value> {
    let game = session.game();
    let before = game.positions().nth(game.move_count().checked_sub(1)?)?;
    preview(&before, game.turns().next_back()?.played).ok()
}

/// A move of the side to move, with what it wins.
pub fn preview(position: &Position, played: Move) -> Result<Value, IllegalMove> {
    // A pass after the end is accepted, and does nothing.
    let is_idle = played == Move::Pass && position.is_over();
    let effect = if is_idle { Default::default() } else { position.preview(played)? };
    Ok(json!({
        "player": position.turn().to_string(),
        "move": played.to_string(),
        "tile": played.placement().map(|placement| placement.tile().to_string()),
        "captures": texts(effect.captures),
        "encloses": texts(effect.encloses),
    }))
}

/// For each tile, how it lies at a1 after 0, 1, 2 and 3 clockwise quarter turns.
pub fn tile_shapes(tiles: impl Iterator<Item = Tile>) -> Value {
    let a1 = Cell::new(0, 0).expect("every board has a1");
    let shapes = |tile: Tile| {
        let turned =
            |turns| Placement::turned(Slot::new(a1, turns % 2 == 1), tile.pattern(), turns);
        (tile.to_string(), texts((0..4).filter_map(turned)))
    };
    tiles.map(shapes).collect()
}
