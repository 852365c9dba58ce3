//! The routes under `/api`: the board's own, and those for what the command line gave.

use std::path::Path;
use std::sync::Mutex;

use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::files::GameFiles;
use super::guest::Guest;
use super::home::{Home, VERSION};
use super::worker::Worker;
use crate::notation::{First, GameOptions};
use crate::referee::client::EngineCommand;
use crate::referee::lock;
use crate::rng::Rng;
use crate::session::Session;
use crate::view::board::host::{Defaults, Launch};
use crate::view::board::{self, Request, Work};
use crate::view::{Failure, FailureKind, Line};

/// Enough for the longest search that the board takes.
const MEMORY_MIB: &str = "64";

pub struct Server {
    pub(super) home: Home,
    /// The games that a page at another address has found there, until the page at home takes them.
    handed_over: Mutex<Vec<Value>>,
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
        home: Home,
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
            home,
            handed_over: Mutex::default(),
            player: start_bot()?,
            analyst: start_bot()?,
            files: files.map(GameFiles::new).transpose()?,
            guest: guest.map(Guest::new).transpose()?,
            defaults,
            launch: Rng::seeded_or_fresh(None).next_u64(),
        })
    }

    pub(super) async fn answer(&self, route: &str, body: &[u8]) -> Result<String, Failure> {
        match route {
            "/api/board" => self.ask_board(parse(body)?).await,
            "/api/launch" => Ok(json(self.launch_options())),
            "/api/version" => Ok(json(VERSION)),
            "/api/hand-over" => parse(body).map(|game| {
                lock(&self.handed_over).push(game);
                json(())
            }),
            "/api/take-over" => Ok(json(std::mem::take(&mut *lock(&self.handed_over)))),
            "/api/guest" => self.ask_guest(parse(body)?).await,
            "/api/files" => self.read_files(None).await,
            "/api/file" => self.read_files(Some(parse(body)?)).await,
            _ => Err(FailureKind::UnknownCommand.because("the board has no such address")),
        }
    }

    async fn ask_board(&self, request: Request) -> Result<String, Failure> {
        let worker = match request.work() {
            Work::Quick => {
                return Ok(json(board::answer(&mut Session::new(None), request, |_| true)?));
            }
            Work::Move => &self.player,
            Work::Analysis => &self.analyst,
        };
        Ok(json(worker.run(|bot, is_wanted| board::answer(bot, request, |_| is_wanted())).await?))
    }

    fn launch_options(&self) -> Launch {
        let defaults = self.defaults.clone().map(|GameOptions { rules, first, seed }| Defaults {
            rules,
            first: if let First::Named(side) = first { side.to_string() } else { "toss".into() },
            seed: seed.map(|seed| seed.to_string()),
        });
        Launch {
            launch: self.launch.to_string(),
            effort: 1.0,
            ports: Some(self.home.ports()),
            guest: self.guest.as_ref().map(|guest| guest.name.clone()),
            files: self.files.as_ref().map(|files| files.given.clone()),
            defaults,
        }
    }

    /// A move, or `resign`.
    async fn ask_guest(&self, line: Line) -> Result<String, Failure> {
        let absent =
            || FailureKind::NoBot.because("no other engine is seated: start the board with -e");
        let guest = self.guest.as_ref().ok_or_else(absent)?;
        Ok(json(guest.choose(line.game(&GameOptions::default())?).await?.to_string()))
    }

    /// The bytes of a file, or without a name the list of all. On a thread of its own, since a
    /// folder may hold thousands of records.
    async fn read_files(&self, name: Option<String>) -> Result<String, Failure> {
        let files = self.files.clone().context("the board was given no file");
        let read = move || match name {
            Some(name) => anyhow::Ok(json(files?.read(&name)?)),
            None => Ok(json(files?.list()?)),
        };
        let done = tokio::task::spawn_blocking(read).await.unwrap_or_else(|why| Err(why.into()));
        done.map_err(|why| FailureKind::CannotLoadFile.because(why))
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_str(&String::from_utf8_lossy(body))
        .map_err(|why| FailureKind::SyntaxError.because(why))
}

pub(super) fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("an answer's keys are texts")
}
