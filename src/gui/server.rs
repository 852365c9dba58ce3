//! The routes under `/api`: the board's own, and those for what the command line gave.

use std::path::Path;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::files::{GameFiles, Listed};
use super::guest::Guest;
use super::worker::Worker;
use crate::notation::{First, GameOptions};
use crate::referee::client::EngineCommand;
use crate::rng::Rng;
use crate::session::Session;
use crate::view::board::{self, Answer, Request, Work};
use crate::view::{Failure, FailureKind, Line};

/// Room for the largest record and a comment as long, with all their characters escaped.
const MAX_REQUEST_BYTES: usize = 16 * board::MAX_FILE_BYTES;
/// Enough for the longest search that the board takes.
const MEMORY_MIB: &str = "64";

pub struct Server {
    /// Two sessions, so that the bot can move while it analyses.
    player: Worker<Session>,
    analyst: Worker<Session>,
    guest: Option<Guest>,
    files: Option<GameFiles>,
    /// What `--rules` says a new game starts with.
    defaults: Option<GameOptions>,
    /// Tells this run from others, so that a tab follows each command line once.
    launch: u64,
}

impl Server {
    pub fn new(
        files: Option<&Path>,
        defaults: Option<GameOptions>,
        guest: Option<EngineCommand>,
    ) -> anyhow::Result<Server> {
        let start_bot = || {
            let mut session = Session::new(defaults.as_ref().and_then(|options| options.seed));
            session.set_option("memory", MEMORY_MIB)?;
            anyhow::Ok(Worker::start(session)?)
        };
        Ok(Server {
            player: start_bot()?,
            analyst: start_bot()?,
            files: files.map(GameFiles::new).transpose()?,
            guest: guest.map(Guest::new).transpose()?,
            defaults,
            launch: Rng::seeded_or_fresh(None).next_u64(),
        })
    }

    pub fn routes(self) -> Router {
        Router::new()
            .route("/api/board", post(answer))
            .route("/api/launch", get(launch_options))
            .route("/api/guest", post(guest_move))
            .route("/api/files", get(list_files))
            .route("/api/file", post(read_file))
            .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
            .with_state(Arc::new(self))
    }

    /// On a thread of its own, since a folder may hold thousands of records.
    async fn with_files<T: Send + 'static>(
        &self,
        work: impl FnOnce(&GameFiles) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let files = self.files.clone();
        let work = move || work(&files.ok_or(anyhow::anyhow!("the board was given no file"))?);
        let done = tokio::task::spawn_blocking(work).await.unwrap_or_else(|why| Err(why.into()));
        Ok(done.map_err(|why| FailureKind::CannotLoadFile.because(why))?)
    }
}

type Shared = State<Arc<Server>>;

async fn answer(server: Shared, Json(request): Json<Request>) -> Result<Json<Answer>, Refusal> {
    let worker = match request.work() {
        Work::Quick => return Ok(Json(board::answer(&mut Session::new(None), request, |_| true)?)),
        Work::Move => &server.player,
        Work::Analysis => &server.analyst,
    };
    Ok(Json(worker.run(|bot, is_wanted| board::answer(bot, request, |_| is_wanted())).await?))
}

async fn launch_options(server: Shared) -> Json<Value> {
    let defaults = server.defaults.as_ref().map(|GameOptions { rules, first, seed }| {
        let first = if let First::Named(side) = first { json!(side) } else { json!("toss") };
        json!({ "rules": rules, "first": first, "seed": seed.map(|seed| seed.to_string()) })
    });
    Json(json!({
        "launch": server.launch.to_string(),
        "guest": server.guest.as_ref().map(|guest| &guest.name),
        "files": server.files,
        "defaults": defaults,
    }))
}

/// A move, or `resign`.
async fn guest_move(server: Shared, Json(line): Json<Line>) -> Result<Json<String>, Refusal> {
    let absent =
        || FailureKind::NoBot.because("no other engine is seated: start the board with -e");
    let guest = server.guest.as_ref().ok_or_else(absent)?;
    Ok(Json(guest.choose(line.game(&GameOptions::default())?).await?.to_string()))
}

async fn list_files(server: Shared) -> Result<Json<Vec<Listed>>, Refusal> {
    server.with_files(GameFiles::list).await.map(Json)
}

async fn read_file(server: Shared, Json(name): Json<String>) -> Result<Json<Vec<u8>>, Refusal> {
    server.with_files(move |files| files.read(&name)).await.map(Json)
}

struct Refusal(Failure);

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        Refusal(failure)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.0.kind() {
            FailureKind::EngineFailed => StatusCode::BAD_GATEWAY,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, Json(self.0)).into_response()
    }
}
