//! What the rules say of a position.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::{Position, Side};
use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::notation::{GameOptions, position_string};
use crate::session::Session;

#[derive(Deserialize)]
pub struct NewGame {
    options: String,
}

pub async fn new_game(Json(request): Json<NewGame>) -> Result<Json<Value>, ApiError> {
    let options: GameOptions = request.options.parse()?;
    let mut session = Session::new(None);
    session.start(&options);
    Ok(Json(json!({
        "first": session.position().turn().to_string(),
        "start": position_string(session.game()),
    })))
}

pub async fn view(Json(line): Json<Line>) -> Result<Json<Value>, ApiError> {
    Ok(Json(describe(line.game()?.position())))
}

fn describe(position: &Position) -> Value {
    let mut view = json!({
        "size": [position.size().width(), position.size().height()],
        "turn": position.turn().to_string(),
        "winner": position.outcome().map(|outcome| outcome.to_string()),
        "legal": texts(position.legal_moves()),
    });
    for side in Side::ALL {
        view[side.to_string()] = json!({
            "tiles": texts(position.placements(side)),
            "territory": texts(position.territory(side)),
            "hand": texts(position.hand(side).iter()),
            "lost": texts(position.captured(side).iter()),
            "penalty": position.penalty(side),
        });
    }
    view
}

/// Moves, cells or tiles as a list of strings.
pub fn texts(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}
