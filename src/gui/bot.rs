//! Our own bot, in two sessions, so that it can move while it analyses.

use std::sync::Arc;
use std::time::Instant;

use super::error::ApiError;
use super::right_of_way::RightOfWay;
use super::seat::Seat;
use super::worker::{IsWanted, Worker};
use crate::game::{Game, Move};
use crate::notation::ParseError;
use crate::protocol::Failure;
use crate::review::{Assessment, assess};
use crate::session::{Analysis, Level, Limits, Options, Session};

/// Enough for [`MOST_PLAYOUTS`].
const MEMORY_MIB: usize = 64;
/// The most that one request may ask for: a few seconds' worth.
const MOST_PLAYOUTS: u32 = 200_000;

pub struct Bot {
    player: Worker<Session>,
    analyst: Worker<Session>,
    right_of_way: Arc<RightOfWay>,
}

impl Bot {
    pub fn new(seed: Option<u64>) -> anyhow::Result<Bot> {
        let start = || {
            let mut session = Session::new(seed);
            session.set_options(usual_options())?;
            anyhow::Ok(Worker::start(session)?)
        };
        let right_of_way = Arc::new(RightOfWay::new(Instant::now()));
        Ok(Bot { player: start()?, analyst: start()?, right_of_way })
    }

    /// For a moment only.
    pub fn pause_analysis(&self) {
        self.right_of_way.claim(Instant::now());
    }

    pub async fn choose(&self, game: Game, seat: Seat) -> Result<Move, ApiError> {
        let options = options_for(seat)?;
        self.player
            .run(move |session, is_wanted| {
                session.set_options(options).map_err(Failure::BadOption)?;
                session.go_on_with(game);
                Ok(session.suggest_move(session.position().turn(), |_| is_wanted())?)
            })
            .await
    }

    /// A second search of the same position adds to the first.
    pub async fn analyze(&self, game: &Game, playouts: u32) -> Result<Analysis, ApiError> {
        let position = *game.position();
        let limits = limits(playouts);
        self.in_background(move |session, go_on| {
            session.analyze_position(&position, limits, |_| go_on())
        })
        .await
    }

    /// As a review judges a position.
    pub async fn assess(&self, game: Game, playouts: u32) -> Result<Assessment, ApiError> {
        self.in_background(move |session, go_on| {
            session.go_on_with(game);
            assess(session, limits(playouts), |_| go_on())
        })
        .await
    }

    async fn in_background<R: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Session, IsWanted) -> R + Send + 'static,
    ) -> Result<R, ApiError> {
        let right_of_way = Arc::clone(&self.right_of_way);
        let job = move |session: &mut Session, is_wanted: IsWanted| {
            let go_on = || {
                right_of_way.give_way();
                is_wanted()
            };
            Ok(search(session, &go_on))
        };
        self.analyst.run(job).await
    }
}

fn limits(playouts: u32) -> Limits {
    Limits::playouts(playouts.min(MOST_PLAYOUTS).into())
}

/// Full strength, in little memory.
fn usual_options() -> Options {
    Options { memory_mib: MEMORY_MIB, ..Options::default() }
}

fn options_for(seat: Seat) -> Result<Options, ParseError> {
    let mut options = usual_options();
    if let Seat::Level(number) = seat {
        let why = || format!("level: '{number}' is not a whole number from 0 to 9");
        options.level = Some(Level::new(number).ok_or_else(|| ParseError::new(why()))?);
    }
    if let Seat::Elo(elo) = seat {
        options.elo = Some(elo);
    }
    Ok(options)
}
