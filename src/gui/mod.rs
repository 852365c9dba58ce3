//! The browser board: a web server on loopback that turns the page's requests
//! into calls of a session. It keeps no game; each request brings its own, so a
//! reload, a second tab or a restarted server cannot fall out of step.

mod api;
mod assets;
#[cfg(feature = "bot")]
mod bot;
mod error;
mod given;
mod guest;
mod line;
#[cfg(feature = "bot")]
mod right_of_way;
mod seat;
mod server;
mod worker;

use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
pub use server::Server;

/// Serves the page until the process is ended.
pub fn serve(listener: TcpListener, server: Server) -> anyhow::Result<()> {
    let router = api::routes().with_state(Arc::new(server)).merge(assets::routes());
    let guard = from_fn_with_state(listener.local_addr()?.port(), admit_own_page_only);
    let router = router.layer(guard);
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
