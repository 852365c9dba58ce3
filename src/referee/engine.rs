//! Raw GTP, for the browser's server until it uses the typed client.

use std::time::Duration;

use super::client::{EngineCommand, EngineSetup, GtpConnection, Launcher, Reply, TrafficLog};

pub use super::client::FaultKind as Fault;

pub struct Engine(GtpConnection);

impl Engine {
    pub fn start(
        command: &EngineCommand,
        timeout: Duration,
        log: TrafficLog,
    ) -> Result<Engine, Fault> {
        let setup = EngineSetup { log, ..EngineSetup::new(command.clone(), timeout) };
        let connection = Launcher::probe(setup).and_then(|launcher| launcher.connect());
        connection.map(Engine).map_err(|error| Fault::Ended(error.to_string()))
    }

    pub fn try_out(command: &EngineCommand, timeout: Duration) -> anyhow::Result<()> {
        Launcher::probe(EngineSetup::new(command.clone(), timeout))?;
        Ok(())
    }

    pub fn ask(&mut self, command: &str) -> Result<Reply, Fault> {
        self.0.ask(command)
    }
}
