//! The client for other engines, and the only place where the referee builds or splits protocol
//! text.
//!
//! A [`Launcher`] finds out once how an engine answers, and then starts copies of it. Each is a
//! [`Client`], which plays games in types whether the engine speaks GTP or UGI. Regression files
//! and the compliance check are protocol text by nature, so they use a [`GtpConnection`].

mod command;
mod connection;
mod fault;
mod gtp;
mod launcher;
mod process;
mod setup;
mod stopwatch;
mod traces;
mod traffic;
mod ugi;

use std::time::Duration;

pub use crate::streams::commands::{play_command, start_command};
pub use command::{EngineCommand, join_words, runnable};
pub use connection::{GtpConnection, Reply};
pub use fault::{Fault, FaultKind, StartCause, StartError};
pub use launcher::Launcher;
pub use process::HANDLES_PER_ENGINE;
use process::Process;
pub use setup::{Effect, EngineSetup, Limits, Protocol, RejectedOption};
pub use traces::Traces;
pub use traffic::TrafficLog;

pub use crate::game::Decision;
use crate::game::{Game, Move, Position, Side, Turn};
use crate::notation::WrittenMove;

/// What an engine thinks of its own chances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// The expected final lead, in points.
    pub margin: Option<f64>,
    /// From 0 to 1.
    pub win_rate: Option<f64>,
}

/// A player's clock.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub left: Duration,
    pub increment: Duration,
}

/// What differs between the protocols.
trait Dialect: Send {
    fn process(&mut self) -> &mut Process;

    /// Sets up the start of a game, with the options and limits.
    fn new_game(
        &mut self,
        start: &Position,
        seed: Option<u64>,
        setup: &EngineSetup,
        timeout: Duration,
    ) -> Result<Vec<RejectedOption>, Fault>;

    fn tell(&mut self, side: Side, played: Move, timeout: Duration) -> Result<(), Fault>;

    /// The last exchange of this call is the one in which the engine thinks.
    fn choose(
        &mut self,
        position: &Position,
        clocks: [Option<Clock>; 2],
        setup: &EngineSetup,
        limit: Duration,
    ) -> Result<Decision, Fault>;

    fn evaluation(&mut self, timeout: Duration) -> Result<Evaluation, Fault>;

    fn quit(&mut self);
}

/// A running engine. Dropping it kills the engine, and all that the engine started.
pub struct Client {
    dialect: Box<dyn Dialect>,
    setup: std::sync::Arc<EngineSetup>,
    is_loaded: bool,
}

impl Client {
    /// Brings the engine to the present position of a game. Gives what it did not take of its
    /// options and limits.
    pub fn start_game(
        &mut self,
        game: &Game,
        seed: Option<u64>,
    ) -> Result<Vec<RejectedOption>, Fault> {
        self.dialect.process().require_supervisor().map_err(|kind| kind.during("new game"))?;
        self.dialect.process().transcript.begin_game();
        // An engine may put off loading until its first game.
        let timeout = if self.is_loaded { self.setup.timeout } else { self.setup.startup_timeout };
        let rejected = self.dialect.new_game(&game.start(), seed, &self.setup, timeout)?;
        self.is_loaded = true;
        for Turn { side, played, .. } in game.turns() {
            self.tell(side, played)?;
        }
        // Setting up is no thinking.
        self.take_time_on_commands();
        Ok(rejected)
    }

    /// They are set before each game from now on.
    pub fn add_options(&mut self, options: &std::collections::BTreeMap<String, String>) {
        std::sync::Arc::make_mut(&mut self.setup).options.extend(options.clone());
    }

    /// Whether it has got as far as setting up a first game.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Tells the engine of a move that it did not choose.
    pub fn tell(&mut self, side: Side, played: Move) -> Result<(), Fault> {
        self.dialect.tell(side, played, self.setup.timeout)
    }

    /// Asks for a move in the engine's present position, which the caller must know.
    pub fn choose_within(
        &mut self,
        position: &Position,
        clocks: [Option<Clock>; 2],
        limit: Duration,
    ) -> Result<Decision, Fault> {
        self.dialect.choose(position, clocks, &self.setup, limit)
    }

    /// Right after a choice, even one that failed: how long the engine took.
    pub fn take_thinking_time(&mut self) -> Duration {
        self.dialect.process().stopwatch.take_elapsed()
    }

    /// How long the engine took to answer all else, since the last call.
    pub fn take_time_on_commands(&mut self) -> Duration {
        self.dialect.process().stopwatch.take_total()
    }

    /// Right after a choice: what the engine thinks of it, as far as it says.
    pub fn evaluation(&mut self) -> Result<Evaluation, Fault> {
        self.dialect.evaluation(self.setup.timeout)
    }

    /// For how long this program stood still while it waited for the engine, since the last call.
    /// Such time counts towards no limit.
    pub fn take_stalled(&mut self) -> Duration {
        self.dialect.process().stopwatch.take_stalled()
    }

    /// All the engine's processes.
    pub fn family(&mut self) -> crate::os::Family {
        self.dialect.process().family()
    }

    /// Ends the engine, and gives what its author needs to find a fault.
    pub fn into_traces(mut self) -> Traces {
        self.dialect.process().end()
    }

    /// Labels the engine's lines in the traffic log.
    pub fn set_game_number(&mut self, number: u64) {
        self.dialect.process().log.set_game(number);
    }

    /// Lets the engine end in its own way.
    pub fn quit(mut self) {
        self.dialect.quit();
    }
}

/// Reads an engine's move, and judges it.
pub fn read_decision(text: &str, position: &Position) -> Result<Decision, FaultKind> {
    if text.eq_ignore_ascii_case("resign") {
        return Ok(Decision::Resign);
    }
    let written = text.parse::<WrittenMove>().map_err(FaultKind::NotAMove)?;
    let illegal = |why| FaultKind::Illegal(text.to_owned(), why);
    let played = written.on_board(position.size()).map_err(illegal)?;
    position.check(played).map_err(illegal)?;
    Ok(Decision::Play(played))
}

/// The number after a keyword in an `info` line.
fn figure_after(keyword: &str, info: &str) -> Option<f64> {
    let word = info.split_whitespace().skip_while(|&word| word != keyword).nth(1)?;
    word.parse().ok().filter(|figure: &f64| figure.is_finite())
}
