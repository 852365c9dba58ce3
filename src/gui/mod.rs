//! The browser board's host: a web server on loopback that serves the page, and carries its
//! requests to `view::board`.

mod assets;
mod files;
mod guest;
mod server;
mod worker;

use std::net::TcpListener;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
pub use server::Server;

/// Serves the page until the process is ended.
pub fn serve(listener: TcpListener, server: Server) -> anyhow::Result<()> {
    let router = server.routes().fallback(assets::file);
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
