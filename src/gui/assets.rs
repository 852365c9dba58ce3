//! The page's files, which are part of the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use crate::notation::BOARD_STYLE;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/gui/page");

pub async fn file(address: Uri) -> Result<impl IntoResponse, StatusCode> {
    let path = if address.path() == "/" { "index.html" } else { &address.path()[1..] };
    let contents = match path {
        "board.css" => BOARD_STYLE.as_bytes(),
        _ => PAGE.get_file(path).ok_or(StatusCode::NOT_FOUND)?.contents(),
    };
    let content_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, content_type)], contents))
}
