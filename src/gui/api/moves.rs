//! Letting the bot or the guest move.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::{Game, Move};
use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::gui::server::Server;
use crate::referee::client::Decision;

pub async fn engines(State(server): State<Arc<Server>>) -> Json<Value> {
    let guest = server.guest.as_ref().map(|guest| &guest.name);
    Json(json!({ "bot": cfg!(feature = "bot"), "guest": guest }))
}

#[derive(Deserialize)]
pub struct LevelRequest {
    #[serde(flatten)]
    line: Line,
    /// 0 is full strength. Without one, the guest moves.
    level: Option<u8>,
}

pub async fn move_by_level(
    State(server): State<Arc<Server>>,
    Json(request): Json<LevelRequest>,
) -> Result<Json<String>, ApiError> {
    let game = request.line.game()?;
    if let Some(level) = request.level {
        return Ok(Json(bot_move(&server, game, level).await?.to_string()));
    }
    let guest = server.guest()?;
    match guest.choose(game).await? {
        Decision::Play(played) => Ok(Json(played.to_string())),
        Decision::Resign => Err(ApiError::GuestResigned { engine: guest.name.clone() }),
    }
}

#[cfg(feature = "bot")]
async fn bot_move(server: &Server, game: Game, level: u8) -> Result<Move, ApiError> {
    let mut options = crate::gui::bot::usual_options();
    options.level = crate::session::Level::new(level);
    if options.level.is_none() && level != 0 {
        let why = format!("level: '{level}' is not a whole number from 0 to 9");
        return Err(crate::notation::ParseError::new(why).into());
    }
    server.bot.choose(game, options).await
}

#[cfg(not(feature = "bot"))]
async fn bot_move(_: &Server, _: Game, _: u8) -> Result<Move, ApiError> {
    Err(crate::protocol::Failure::NoBot.into())
}
