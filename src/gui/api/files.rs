//! Records from files: one that the browser sends, or those that the command line gave.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::json;
use crate::gui::error::ApiError;
use crate::gui::given::{Given, GivenFile};
use crate::gui::server::Server;
use crate::record::Record;

/// The record's text, whatever the file's character set.
pub async fn import(file: Bytes) -> Result<Json<String>, ApiError> {
    let record = Record::from_bytes(&file).map_err(ApiError::BadRecord)?;
    Ok(Json(record.to_string()))
}

pub async fn list(State(server): State<Arc<Server>>) -> Result<Json<Value>, ApiError> {
    let describe = |file: &GivenFile| match file.load() {
        Ok(record) => json!({ "name": file.name, "summary": json::summary(&record) }),
        Err(why) => json!({ "name": file.name, "error": why.to_string() }),
    };
    read(&server, move |given| {
        let files = given.files().map_err(ApiError::Io)?;
        Ok(files.iter().map(describe).collect())
    })
    .await
}

#[derive(Deserialize)]
pub struct FileRequest {
    name: String,
}

pub async fn load(
    State(server): State<Arc<Server>>,
    Json(request): Json<FileRequest>,
) -> Result<Json<String>, ApiError> {
    read(&server, move |given| Ok(given.load(&request.name)?.to_string())).await
}

/// On a thread of its own, since a folder may hold thousands of records.
async fn read<T: Send + 'static>(
    server: &Server,
    work: impl FnOnce(&Given) -> Result<T, ApiError> + Send + 'static,
) -> Result<Json<T>, ApiError> {
    let given = server.given.clone().ok_or(ApiError::NoSuchFile)?;
    let done = tokio::task::spawn_blocking(move || work(&given)).await;
    done.map_err(|_| ApiError::WorkerEnded)?.map(Json)
}
