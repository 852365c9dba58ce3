//! The page's files, which are part of the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

/// Each file with its address and its text.
macro_rules! files {
    ($($name:literal,)*) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name))),)*]
    };
}

const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "main.js",
    "model/analyst.js",
    "model/api.js",
    "model/autoplay.js",
    "model/database.js",
    "model/games.js",
    "model/library.js",
    "model/memory.js",
    "model/migration.js",
    "model/placing.js",
    "model/prefetch.js",
    "model/rules.js",
    "model/seats.js",
    "model/shortcuts.js",
    "model/status.js",
    "model/study.js",
    "model/tab.js",
    "model/table.js",
    "model/tiles.js",
    "model/tree.js",
    "model/troubles.js",
    "model/wording.js",
    "style/base.css",
    "style/dialogs.css",
    "style/layout.css",
    "style/marks.css",
    "style/panels.css",
    "view/actions.js",
    "view/analysis.js",
    "view/artist.js",
    "view/banner.js",
    "view/board.js",
    "view/comment.js",
    "view/diagram.js",
    "view/dialog.js",
    "view/dom.js",
    "view/graph.js",
    "view/library-dialog.js",
    "view/moves.js",
    "view/new-game-dialog.js",
    "view/notices.js",
    "view/player-fields.js",
    "view/players-dialog.js",
    "view/players.js",
    "view/pointer.js",
    "view/redraw.js",
    "view/review.js",
    "view/rules-dialog.js",
    "view/tile-picker.js",
];

pub fn routes() -> Router {
    let others =
        [("/", include_str!("page/index.html")), ("/board.css", crate::notation::BOARD_STYLE)];
    let mut router = Router::new();
    for &(path, text) in FILES.iter().chain(&others) {
        let headers = [(header::CONTENT_TYPE, content_type(path))];
        router = router.route(path, get(async move || (headers, text)));
    }
    router
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
