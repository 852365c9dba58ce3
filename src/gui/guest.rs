//! The other engine that `-e` seats.

use std::time::Duration;

use super::error::ApiError;
use super::worker::Worker;
use crate::game::Game;
use crate::referee::client::{Client, Decision, EngineCommand, EngineSetup, Launcher};

/// An engine that is silent for longer is taken for dead.
const MOVE_TIMEOUT: Duration = Duration::from_secs(120);
/// For every other reply, so that a wrong command is soon found out.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Guest {
    /// Its command line.
    pub name: String,
    worker: Worker<Engine>,
}

/// Started when first needed, and again after a fault.
struct Engine {
    launcher: Launcher,
    client: Option<Client>,
}

impl Guest {
    /// Fails unless the command starts an engine.
    pub fn new(command: EngineCommand) -> anyhow::Result<Guest> {
        let name = command.text.clone();
        let launcher = Launcher::probe(EngineSetup::new(command, REPLY_TIMEOUT))?;
        Ok(Guest { name, worker: Worker::start(Engine { launcher, client: None })? })
    }

    pub async fn choose(&self, game: Game) -> Result<Decision, ApiError> {
        self.worker.run(move |engine, _| engine.choose(&game)).await
    }
}

impl Engine {
    fn choose(&mut self, game: &Game) -> Result<Decision, ApiError> {
        let mut client = match self.client.take() {
            Some(client) => client,
            None => self.launcher.start().map_err(ApiError::GuestDoesNotStart)?,
        };
        let decision = client
            .start_game(game, None)
            .and_then(|_| client.choose_within(game.position(), [None; 2], MOVE_TIMEOUT))
            .map_err(|fault| ApiError::GuestFailed {
                engine: self.launcher.setup().command.text.clone(),
                fault: fault.kind,
            })?;
        self.client = Some(client);
        Ok(decision)
    }
}
