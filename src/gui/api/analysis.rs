//! What the bot thinks of a position.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::json::texts;
use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::gui::server::Server;

/// More would crowd the board.
const CANDIDATES: usize = 3;

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub line: Line,
    pub playouts: u32,
}

/// The best few moves, for the side to move.
pub async fn analyze(
    State(server): State<Arc<Server>>,
    Json(request): Json<Request>,
) -> Result<Json<Value>, ApiError> {
    let analysis = server.bot.analyze(&request.line.game()?, request.playouts).await?;
    let candidates = analysis.moves.iter().take(CANDIDATES).map(|candidate| {
        json!({
            "winRate": candidate.evaluation.win_rate,
            "margin": candidate.evaluation.margin,
            "proved": candidate.evaluation.proved,
            "line": texts(&candidate.line),
        })
    });
    Ok(Json(candidates.collect()))
}

/// The best move alone; after the end, none and zeros.
pub async fn evaluate(
    State(server): State<Arc<Server>>,
    Json(request): Json<Request>,
) -> Result<Json<Value>, ApiError> {
    let analysis = server.bot.analyze(&request.line.game()?, request.playouts).await?;
    let Some(best) = analysis.moves.first() else {
        return Ok(Json(json!({ "move": null, "winRate": 0.0, "margin": 0.0 })));
    };
    Ok(Json(json!({
        "move": best.played.to_string(),
        "winRate": rounded(best.evaluation.win_rate, 4),
        "margin": rounded(best.evaluation.margin, 1),
    })))
}

fn rounded(figure: f32, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (f64::from(figure) * scale).round() / scale
}
