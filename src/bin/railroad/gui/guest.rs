//! The other engine that `-e` seats.

use std::time::Duration;

use super::worker::Worker;
use crate::game::Game;
use crate::referee::client::{Client, Decision, EngineCommand, EngineSetup, Launcher};
use crate::referee::matches::{Entry, give_names};
use crate::view::Failure;
use crate::view::FailureKind::EngineFailed;

/// An engine that is silent for longer is taken for dead.
const MOVE_TIMEOUT: Duration = Duration::from_secs(120);
/// For every other reply, so that a wrong command is soon found out.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Guest {
    /// As a match would name it.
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
        let mut entries =
            [Entry { command: command.text.clone(), is_unnamed: true, ..Entry::default() }];
        give_names(&mut entries, 0);
        let [Entry { name, .. }] = entries;
        let launcher = Launcher::probe(EngineSetup::new(command, REPLY_TIMEOUT))?;
        Ok(Guest { name, worker: Worker::start(Engine { launcher, client: None })? })
    }

    pub async fn choose(&self, game: Game) -> Result<Decision, Failure> {
        let name = self.name.clone();
        let blame = move |why: anyhow::Error| EngineFailed.because(why.context(name));
        self.worker.run(move |engine, _| engine.choose(&game).map_err(blame)).await
    }
}

impl Engine {
    fn choose(&mut self, game: &Game) -> anyhow::Result<Decision> {
        let mut client = match self.client.take() {
            Some(client) => client,
            None => self.launcher.start()?,
        };
        client.start_game(game, None)?;
        let decision = client.choose_within(game.position(), [None; 2], MOVE_TIMEOUT)?;
        self.client = Some(client);
        Ok(decision)
    }
}
