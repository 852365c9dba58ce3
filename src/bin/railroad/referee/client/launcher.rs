//! Starting engines. One counts as started once it has answered a first command.

use std::sync::Arc;
use std::time::Duration;

use super::gtp::Gtp;
use super::process::Process;
use super::ugi::{Ugi, says_ugiok};
use super::{
    Client, Dialect, EngineSetup, FaultKind, GtpConnection, Protocol, StartCause, StartError,
};

/// How long a new engine may be silent before it is tried with other commands.
const FIRST_WAIT: Duration = Duration::from_secs(1);
/// How long an engine that says something else than a GTP reply has to say `ugiok`.
const UGI_WAIT: Duration = Duration::from_secs(3);

/// An engine that is known to start.
pub struct Launcher {
    setup: Arc<EngineSetup>,
    /// Whether it replies to `list_commands` at all, if only with a refusal.
    replies_to_list: bool,
}

impl Launcher {
    /// Starts the engine for the first time, to see how it answers.
    pub fn probe(setup: EngineSetup) -> Result<Launcher, StartError> {
        let mut launcher = Launcher { setup: Arc::new(setup), replies_to_list: false };
        let probed = match launcher.setup.protocol {
            Protocol::Gtp => launcher.probe_gtp(),
            Protocol::Ugi => launcher.greet_ugi().map(|_| false),
        };
        launcher.replies_to_list = probed.map_err(|cause| launcher.error(cause))?;
        Ok(launcher)
    }

    /// Starts a copy of the engine, to play games.
    pub fn start(&self) -> Result<Client, StartError> {
        let dialect: Box<dyn Dialect> = match self.setup.protocol {
            Protocol::Gtp => Box::new(Gtp::new(self.connect()?)),
            Protocol::Ugi => Box::new(self.greet_ugi().map_err(|cause| self.error(cause))?),
        };
        Ok(Client { dialect, setup: Arc::clone(&self.setup), is_loaded: false })
    }

    /// Starts a copy of a GTP engine, to send it raw lines.
    pub fn connect(&self) -> Result<GtpConnection, StartError> {
        self.greet_gtp(self.replies_to_list).map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: StartCause) -> StartError {
        StartError { engine: self.setup.command.text.clone(), cause }
    }

    fn spawn(&self) -> Result<Process, FaultKind> {
        let EngineSetup { command, log, .. } = &*self.setup;
        let folder = &command.folder;
        if let Some(folder) = folder.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(FaultKind::System(format!("there is no folder {}", folder.display())));
        }
        let words = command.resolved_words().map_err(FaultKind::System)?;
        Process::start(&words, folder.as_deref(), log.for_process())
            .map_err(|error| FaultKind::System(error.to_string()))
    }

    fn greet_ugi(&self) -> Result<Ugi, StartCause> {
        Ugi::greet(self.spawn()?, self.setup.startup_timeout)
    }

    fn greet_gtp(&self, ask_for_list: bool) -> Result<GtpConnection, StartCause> {
        let mut connection = GtpConnection::new(self.spawn()?, self.setup.timeout);
        if ask_for_list {
            let reply = connection.ask_within("list_commands", self.setup.startup_timeout)?;
            connection.learn_commands(&reply);
        } else {
            connection.ask_within("newgame", self.setup.startup_timeout)?;
        }
        Ok(connection)
    }

    /// Says whether the engine replies to `list_commands`. One that does not survive the question,
    /// or passes over it in silence, is taken to know the four basic commands.
    fn probe_gtp(&self) -> Result<bool, StartCause> {
        match self.try_list() {
            Err(StartCause::Fault(FaultKind::Ended(_))) if self.try_list().is_ok_and(|has| has) => {
                // It was the start that failed, and not the question.
                Ok(true)
            }
            Err(StartCause::Fault(FaultKind::System(why))) => Err(FaultKind::System(why).into()),
            Err(StartCause::Fault(FaultKind::Silent(limit))) if !self.answers_newgame_soon() => {
                Err(FaultKind::Silent(limit).into())
            }
            Err(StartCause::Fault(_)) => self.greet_gtp(false).map(|_| false),
            outcome => outcome,
        }
    }

    /// For an engine that has had the whole start-up time already, and may hang in `list_commands`.
    fn answers_newgame_soon(&self) -> bool {
        let patience = self.setup.startup_timeout.min(UGI_WAIT);
        self.spawn()
            .is_ok_and(|process| GtpConnection::new(process, patience).ask("newgame").is_ok())
    }

    fn try_list(&self) -> Result<bool, StartCause> {
        let mut connection = GtpConnection::new(self.spawn()?, self.setup.timeout);
        let process = &mut connection.process;
        process.send("list_commands", FIRST_WAIT.min(self.setup.startup_timeout))?;
        // Silence may be a slow start, or an engine that passes over what it does not know, as UGI
        // demands. Replies come in order, so more commands tell these apart without a long wait.
        let is_prompt = process.has_output();
        if is_prompt {
            process.stopwatch.restart(self.setup.startup_timeout);
        } else {
            process.send("newgame\nugi", self.setup.startup_timeout)?;
        }
        match connection.read_reply() {
            Ok(reply) => {
                let may_answer_newgame = reply.success && !reply.text.contains(char::is_whitespace);
                Ok(is_prompt || !may_answer_newgame)
            }
            Err(nonsense @ FaultKind::Nonsense(_)) => {
                let process = &mut connection.process;
                if process.send("ugi", UGI_WAIT).is_ok() && says_ugiok(process) {
                    return Err(StartCause::SpeaksUgi);
                }
                Err(nonsense.into())
            }
            Err(kind) => Err(kind.into()),
        }
    }
}
