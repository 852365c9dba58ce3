//! Letting the bot or the guest move.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::{Game, Move};
use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::gui::seat::Seat;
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
        let seat = if level == 0 { Seat::Strongest } else { Seat::Level(level) };
        return Ok(Json(bot_move(&server, game, seat).await?.to_string()));
    }
    let guest = server.guest()?;
    match guest.choose(game).await? {
        Decision::Play(played) => Ok(Json(played.to_string())),
        Decision::Resign => Err(ApiError::GuestResigned { engine: guest.name.clone() }),
    }
}

#[derive(Deserialize)]
pub struct SeatRequest {
    #[serde(flatten)]
    line: Line,
    seat: Seat,
}

/// A move, or `resign`.
pub async fn choose(
    State(server): State<Arc<Server>>,
    Json(request): Json<SeatRequest>,
) -> Result<Json<String>, ApiError> {
    let game = request.line.game()?;
    let decision = match request.seat {
        Seat::Person => return Err(ApiError::PersonToMove),
        Seat::Guest => server.guest()?.choose(game).await?,
        seat => Decision::Play(bot_move(&server, game, seat).await?),
    };
    Ok(Json(match decision {
        Decision::Play(played) => played.to_string(),
        Decision::Resign => "resign".to_owned(),
    }))
}

#[cfg(feature = "bot")]
async fn bot_move(server: &Server, game: Game, seat: Seat) -> Result<Move, ApiError> {
    server.bot.choose(game, seat).await
}

#[cfg(not(feature = "bot"))]
async fn bot_move(_: &Server, _: Game, _: Seat) -> Result<Move, ApiError> {
    Err(crate::protocol::Failure::NoBot.into())
}
