//! The child engines behind the page.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::referee::{Engine, EngineCommand, Fault, TrafficLog};

/// An engine that is silent for longer is taken for dead.
const PATIENCE: Duration = Duration::from_secs(120);

/// Separate processes, so that the board answers while the bot thinks.
pub struct Engines {
    pub rules: Seat,
    pub bot: Seat,
    pub analyst: Seat,
    pub guest: Option<Seat>,
}

impl Engines {
    pub fn new(guest: Option<EngineCommand>) -> anyhow::Result<Engines> {
        guest.iter().try_for_each(|command| Engine::try_out(command, Duration::from_secs(5)))?;
        let own = || EngineCommand::own(&["--memory", "64"]).map(Seat::new);
        Ok(Engines { rules: own()?, bot: own()?, analyst: own()?, guest: guest.map(Seat::new) })
    }
}

pub enum Trouble {
    /// The request is wrong, and the text says why.
    Refused(String),
    /// An engine has failed.
    Broken(String),
}

/// One engine, started when first needed and again after a fault.
pub struct Seat {
    pub command: EngineCommand,
    engine: Mutex<Option<Engine>>,
}

/// Sends a command, and gives its reply.
pub type Ask<'a> = &'a mut dyn FnMut(&str) -> Result<String, Trouble>;

impl Seat {
    fn new(command: EngineCommand) -> Seat {
        Seat { command, engine: Mutex::new(None) }
    }

    /// Has one conversation with the engine, which nobody else interrupts.
    pub fn converse<T>(&self, talk: impl FnOnce(Ask) -> Result<T, Trouble>) -> Result<T, Trouble> {
        let broken =
            |fault: Fault| Trouble::Broken(format!("{} failed: {fault}", self.command.text));
        let mut seated = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let mut engine = match seated.take() {
            Some(engine) => engine,
            None => {
                Engine::start(&self.command, PATIENCE, TrafficLog::default()).map_err(broken)?
            }
        };
        let result = talk(&mut |command| {
            // Words from the page go into commands, and must not start another one.
            if command.contains(|c: char| c.is_control() || c == '#') {
                return Err(Trouble::Refused(
                    "options and moves hold no # and no control character".into(),
                ));
            }
            let answer = engine.ask(command).map_err(broken)?;
            if answer.success { Ok(answer.text) } else { Err(Trouble::Refused(answer.text)) }
        });
        *seated = (!matches!(result, Err(Trouble::Broken(_)))).then_some(engine);
        result
    }
}
