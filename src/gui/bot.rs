//! Our own bot, in two sessions, so that it can move while it analyses.

use super::error::ApiError;
use super::worker::Worker;
use crate::game::{Game, Move};
use crate::protocol::Failure;
use crate::session::{Analysis, Limits, Options, Session};

/// Enough for [`MOST_PLAYOUTS`].
const MEMORY_MIB: usize = 64;
/// The most that one request may ask for: a few seconds' worth.
const MOST_PLAYOUTS: u32 = 200_000;

pub struct Bot {
    player: Worker<Session>,
    analyst: Worker<Session>,
}

impl Bot {
    pub fn new(seed: Option<u64>) -> anyhow::Result<Bot> {
        let start = || {
            let mut session = Session::new(seed);
            session.set_options(usual_options())?;
            anyhow::Ok(Worker::start(session)?)
        };
        Ok(Bot { player: start()?, analyst: start()? })
    }

    pub async fn choose(&self, game: Game, options: Options) -> Result<Move, ApiError> {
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
        let limits = Limits::playouts(playouts.min(MOST_PLAYOUTS).into());
        self.analyst
            .run(move |session, is_wanted| {
                Ok(session.analyze_position(&position, limits, |_| is_wanted()))
            })
            .await
    }
}

/// Full strength, in little memory.
pub fn usual_options() -> Options {
    Options { memory_mib: MEMORY_MIB, ..Options::default() }
}
