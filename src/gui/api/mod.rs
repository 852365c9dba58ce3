//! The routes under `/api`.

#[cfg(feature = "bot")]
mod analysis;
mod main_line;
mod moves;
mod positions;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::server::Server;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/engines", get(moves::engines))
        .route("/api/move", post(moves::move_by_level))
        .route("/api/new", post(positions::new_game))
        .route("/api/view", post(positions::view))
        .route("/api/save", post(main_line::save))
        .route("/api/open", post(main_line::open))
        .merge(analysis_routes())
}

#[cfg(feature = "bot")]
fn analysis_routes() -> Router<Arc<Server>> {
    Router::new().route("/api/evaluate", post(analysis::evaluate))
}

#[cfg(not(feature = "bot"))]
fn analysis_routes() -> Router<Arc<Server>> {
    let refuse = async || super::error::ApiError::Refused(crate::protocol::Failure::NoBot);
    Router::new().route("/api/evaluate", post(refuse))
}
