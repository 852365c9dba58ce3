//! What the rules say of a position.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::json::texts;
use crate::game::{Effect, Game, Position, Side};
use crate::gui::error::ApiError;
use crate::gui::line::{Line, read_move};
use crate::gui::server::Server;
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

pub async fn position(
    State(server): State<Arc<Server>>,
    Json(line): Json<Line>,
) -> Result<Json<Value>, ApiError> {
    server.make_way_for_drawing();
    Ok(Json(describe_end(line.game()?)?))
}

/// The view, and what the last move won.
pub fn describe_end(mut game: Game) -> Result<Value, ApiError> {
    let mut view = describe(game.position());
    let effect = match game.undo() {
        Some(last) => game.position().preview(last.played)?,
        None => Effect::default(),
    };
    view["captured"] = texts(effect.captures);
    view["enclosed"] = texts(effect.encloses);
    Ok(view)
}

#[derive(Deserialize)]
pub struct PreviewRequest {
    #[serde(flatten)]
    line: Line,
    placement: String,
}

/// What a placement would win, or the rule that it breaks.
pub async fn preview(
    State(server): State<Arc<Server>>,
    Json(request): Json<PreviewRequest>,
) -> Result<Json<Value>, ApiError> {
    server.make_way_for_drawing();
    let game = request.line.game()?;
    let played = read_move(&request.placement, &game)?;
    let (effect, refusal) = match game.position().preview(played) {
        Ok(effect) => (effect, None),
        Err(why) => (Effect::default(), Some(why.to_string())),
    };
    Ok(Json(json!({
        "captures": texts(effect.captures),
        "encloses": texts(effect.encloses),
        "refusal": refusal,
    })))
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
