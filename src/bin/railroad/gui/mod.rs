//! The browser board's host: a web server on loopback that serves the page, and carries its
//! requests to `view::board`.

mod assets;
mod files;
mod guest;
mod home;
mod server;
mod worker;

use std::convert::Infallible;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

pub use home::{Home, USUAL_PORT};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
pub use server::Server;
use server::json;

use crate::record::Record;
use crate::view::FailureKind;

/// Room for the largest file, with its characters escaped.
const MAX_REQUEST_BYTES: usize = 3 * Record::MAX_BYTES;
/// The other ports are those of [`home`].
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; \
    connect-src 'self' http://127.0.0.1:*; frame-src http://127.0.0.1:17245; \
    frame-ancestors http://127.0.0.1:7245";

/// Serves the page until the process is ended.
pub fn serve(listener: TcpListener, server: Server) -> anyhow::Result<()> {
    let server = Arc::new(server);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut listeners = vec![listener];
        loop {
            for listener in listeners.drain(..).chain(server.home.claim()) {
                listener.set_nonblocking(true)?;
                tokio::spawn(accept(listener.try_into()?, Arc::clone(&server)));
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    })
}

async fn accept(listener: tokio::net::TcpListener, server: Arc<Server>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system is short of handles, which may pass.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let server = Arc::clone(&server);
        let service = service_fn(move |request| {
            let server = Arc::clone(&server);
            async move { Ok::<_, Infallible>(respond(&server, request).await) }
        });
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn respond(server: &Server, request: Request<Incoming>) -> Response<Full<Bytes>> {
    if !is_from_own_page(request.headers(), &server.home) {
        let why = "this board answers only its own page on this machine";
        return response(StatusCode::FORBIDDEN, "text/plain", why);
    }
    let origin = request.headers().get(header::ORIGIN).cloned();
    let mut response = route(server, request).await;
    response
        .headers_mut()
        .extend(origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    response
}

async fn route(server: &Server, request: Request<Incoming>) -> Response<Full<Bytes>> {
    let (head, body) = request.into_parts();
    if let Some((content_type, contents)) = assets::file(head.uri.path()) {
        return response(StatusCode::OK, content_type, contents);
    }
    let Ok(body) = Limited::new(body, MAX_REQUEST_BYTES).collect().await else {
        let why = "the request is larger than the board's limit";
        return response(StatusCode::PAYLOAD_TOO_LARGE, "text/plain", why);
    };
    let (status, answer) = match server.answer(head.uri.path(), &body.to_bytes()).await {
        Ok(answer) => (StatusCode::OK, answer),
        Err(failure) => match failure.kind() {
            FailureKind::UnknownCommand => (StatusCode::NOT_FOUND, json(failure)),
            FailureKind::EngineFailed => (StatusCode::BAD_GATEWAY, json(failure)),
            _ => (StatusCode::UNPROCESSABLE_ENTITY, json(failure)),
        },
    };
    response(status, "application/json", answer)
}

/// Another site's page can send requests to loopback, but not with this `Host` and `Origin`.
fn is_from_own_page(headers: &HeaderMap, home: &Home) -> bool {
    let port_of = |value: &HeaderValue, scheme: &str| {
        let address = value.to_str().ok()?.strip_prefix(scheme)?;
        let (host, port) = address.split_once(':').unwrap_or((address, "80"));
        port.parse().ok().filter(|_| ["127.0.0.1", "localhost"].contains(&host))
    };
    let is_own = |origin| {
        port_of(origin, "http://").is_some_and(|port| home.has(port) || port == home.port())
    };
    headers.get(header::HOST).and_then(|host| port_of(host, "")).is_some_and(|port| home.has(port))
        && headers.get_all(header::ORIGIN).iter().all(is_own)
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
