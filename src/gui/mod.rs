//! The browser board: a web server on loopback that turns the page's requests
//! into calls of a session. It keeps no game; each request brings its own, so a
//! reload, a second tab or a restarted server cannot fall out of step.

mod api;
#[cfg(feature = "bot")]
mod bot;
mod error;
mod given;
mod guest;
mod line;
mod seat;
mod server;
mod worker;

use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
pub use server::Server;

/// Hundreds of times a record.
const MAX_REQUEST_BYTES: usize = 1 << 20;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 13] = [
    ("/", HTML, include_str!("page/index.html")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/board.css", CSS, crate::notation::BOARD_STYLE),
    ("/page.css", CSS, include_str!("page/page.css")),
    ("/api.js", SCRIPT, include_str!("page/api.js")),
    ("/board.js", SCRIPT, include_str!("page/board.js")),
    ("/dialogs.js", SCRIPT, include_str!("page/dialogs.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/game.js", SCRIPT, include_str!("page/game.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/panels.js", SCRIPT, include_str!("page/panels.js")),
    ("/placing.js", SCRIPT, include_str!("page/placing.js")),
    ("/tiles.js", SCRIPT, include_str!("page/tiles.js")),
];

/// Serves the page until the process is ended.
pub fn serve(listener: TcpListener, server: Server) -> anyhow::Result<()> {
    let mut router = api::routes().with_state(Arc::new(server));
    for (path, kind, text) in FILES {
        router =
            router.route(path, get(move || async move { ([(header::CONTENT_TYPE, kind)], text) }));
    }
    let guard = from_fn_with_state(listener.local_addr()?.port(), admit_own_page_only);
    let router = router.layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES)).layer(guard);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await?)
    })
}

/// Another site's page can send requests to loopback, but not with this `Host` and `Origin`.
async fn admit_own_page_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_own = |value: &HeaderValue, scheme: &str| {
        let address =
            value.to_str().ok().and_then(|value| value.strip_prefix(scheme)).unwrap_or_default();
        let (host, given_port) = address.split_once(':').unwrap_or((address, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && given_port == port.to_string()
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_own(host, ""))
        || !headers.get_all(header::ORIGIN).iter().all(|origin| is_own(origin, "http://"))
    {
        return (StatusCode::FORBIDDEN, "this board answers only its own page on this machine")
            .into_response();
    }
    let mut response = next.run(request).await;
    let policy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    response
}
