//! The browser board's host: a web server on loopback that serves the page, and carries its
//! requests to `view::board`.

mod assets;
mod files;
mod guest;
mod server;
mod worker;

use std::convert::Infallible;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use serde_json::json;
pub use server::Server;

use crate::view::{FailureKind, board};

/// Room for the largest record and a comment as long, with all their characters escaped.
const MAX_REQUEST_BYTES: usize = 16 * board::Request::MAX_FILE_BYTES;
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Serves the page until the process is ended.
pub fn serve(listener: TcpListener, server: Server) -> anyhow::Result<()> {
    let port = listener.local_addr()?.port();
    let server = Arc::new(server);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // The system is short of handles, which may pass.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let server = Arc::clone(&server);
            let service = service_fn(move |request| {
                let server = Arc::clone(&server);
                async move { Ok::<_, Infallible>(respond(&server, port, request).await) }
            });
            tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    })
}

async fn respond(server: &Server, port: u16, request: Request<Incoming>) -> Response<Full<Bytes>> {
    let (head, body) = request.into_parts();
    let refusal = |status, why: &'static str| response(status, "text/plain", why);
    if !is_from_own_page(&head.headers, port) {
        return refusal(
            StatusCode::FORBIDDEN,
            "this board answers only its own page on this machine",
        );
    }
    if let Some((content_type, contents)) = assets::file(head.uri.path()) {
        return response(StatusCode::OK, content_type, contents);
    }
    let Ok(body) = Limited::new(body, MAX_REQUEST_BYTES).collect().await else {
        return refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            "the request is larger than the board's limit",
        );
    };
    let (status, answer) = match server.answer(head.uri.path(), &body.to_bytes()).await {
        Ok(answer) => (StatusCode::OK, answer),
        Err(failure) => match failure.kind() {
            FailureKind::UnknownCommand => (StatusCode::NOT_FOUND, json!(failure)),
            FailureKind::EngineFailed => (StatusCode::BAD_GATEWAY, json!(failure)),
            _ => (StatusCode::UNPROCESSABLE_ENTITY, json!(failure)),
        },
    };
    response(status, "application/json", answer.to_string())
}

/// Another site's page can send requests to loopback, but not with this `Host` and `Origin`.
fn is_from_own_page(headers: &HeaderMap, port: u16) -> bool {
    let is_own = |value: &HeaderValue, scheme: &str| {
        let address =
            value.to_str().ok().and_then(|value| value.strip_prefix(scheme)).unwrap_or_default();
        let (host, given_port) = address.split_once(':').unwrap_or((address, "80"));
        ["127.0.0.1", "localhost"].contains(&host) && given_port == port.to_string()
    };
    headers.get(header::HOST).is_some_and(|host| is_own(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_own(origin, "http://"))
}

fn response(
    status: StatusCode,
    content_type: &'static str,
    body: impl Into<Bytes>,
) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    for (name, value) in [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
