//! The routes under `/api`.

#[cfg(feature = "bot")]
mod analysis;
mod editing;
mod files;
mod json;
mod main_line;
mod moves;
mod outline;
mod positions;
#[cfg(feature = "bot")]
mod review;
mod setup;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::given::MAX_RECORD_BYTES;
use super::server::Server;

pub fn routes() -> Router<Arc<Server>> {
    let with_whole_records = Router::new()
        .route("/api/record", post(editing::read))
        .route("/api/edit", post(editing::edit))
        .route("/api/play", post(editing::play))
        .layer(DefaultBodyLimit::max(editing::MAX_REQUEST_BYTES));
    Router::new()
        .route("/api/setup", get(setup::setup))
        .route("/api/engines", get(moves::engines))
        .route("/api/move", post(moves::move_by_level))
        .route("/api/choose", post(moves::choose))
        .route("/api/new", post(positions::new_game))
        .route("/api/view", post(positions::view))
        .route("/api/position", post(positions::position))
        .route("/api/preview", post(positions::preview))
        .route("/api/save", post(main_line::save))
        .route("/api/open", post(main_line::open))
        .route("/api/create", post(editing::create))
        .route("/api/import", post(files::import))
        .route("/api/files", get(files::list))
        .route("/api/file", post(files::load))
        .merge(analysis_routes())
        .layer(DefaultBodyLimit::max(MAX_RECORD_BYTES))
        .merge(with_whole_records)
}

#[cfg(feature = "bot")]
fn analysis_routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/evaluate", post(analysis::evaluate))
        .route("/api/analyze", post(analysis::analyze))
        .route("/api/assess", post(review::assess))
}

#[cfg(not(feature = "bot"))]
fn analysis_routes() -> Router<Arc<Server>> {
    let refuse = async || super::error::ApiError::Refused(crate::protocol::Failure::NoBot);
    Router::new()
        .route("/api/evaluate", post(refuse))
        .route("/api/analyze", post(refuse))
        .route("/api/assess", post(refuse))
}
