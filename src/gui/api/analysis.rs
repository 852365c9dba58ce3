//! What the bot thinks of a position.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::gui::server::Server;

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    line: Line,
    playouts: u32,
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
