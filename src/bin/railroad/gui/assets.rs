//! The page's files, which are part of the program.

use include_dir::{Dir, include_dir};

use crate::notation::BOARD_STYLE;
use crate::referee::regress::TACTICS;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

/// The type and the contents of the file at this address.
pub fn file(address: &str) -> Option<(&'static str, &'static [u8])> {
    let path = if address == "/" { "index.html" } else { address.strip_prefix('/')? };
    let contents = match path.split_once('/') {
        Some(("tactics", name)) => TACTICS.get_file(name)?.contents(),
        _ if path == "board.css" => BOARD_STYLE.as_bytes(),
        _ => PAGE.get_file(path)?.contents(),
    };
    let content_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("tst") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some((content_type, contents))
}
