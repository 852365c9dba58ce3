//! A game in GTP. Beyond `newgame`, `play`, `genmove` and `quit`, an engine gets only what it lists.

use std::time::Duration;

use super::process::Process;
use super::{
    Clock, Decision, Dialect, Effect, EngineSetup, Evaluation, Fault, FaultKind, GtpConnection,
    Limits, RejectedOption, Reply, figure_after, read_decision,
};
use crate::game::{Move, Position, Side, TimeControl};
use crate::streams::commands::{play_command, start_command};
use crate::text::quoted;

/// After this many moves in a row without an evaluation, the question is not worth its time.
const MOST_MISSING_EVALUATIONS: u32 = 20;

pub(super) struct Gtp {
    connection: GtpConnection,
    missing_evaluations: u32,
}

/// Whether an engine took a command that it need not know, and else why not.
type Offer = Result<(), String>;

impl Gtp {
    pub fn new(connection: GtpConnection) -> Gtp {
        Gtp { connection, missing_evaluations: 0 }
    }

    fn ask(&mut self, command: &str, timeout: Duration) -> Result<Reply, Fault> {
        self.connection.ask_within(command, timeout).map_err(|kind| kind.during(command))
    }

    /// The text of a reply that must be a success.
    fn demand(&mut self, command: &str, timeout: Duration) -> Result<String, Fault> {
        let reply = self.ask(command, timeout)?;
        if reply.success {
            Ok(reply.text)
        } else {
            Err(FaultKind::Refused(reply.text).during(command))
        }
    }

    fn offer(&mut self, name: &str, arguments: &str, timeout: Duration) -> Result<Offer, Fault> {
        if !self.connection.has_list() {
            return Ok(Err("it does not answer list_commands".to_owned()));
        }
        if !self.connection.lists(name) {
            return Ok(Err(format!("it does not list {name}")));
        }
        let reply = self.ask(&format!("{name} {arguments}"), timeout)?;
        if reply.success {
            return Ok(Ok(()));
        }
        Ok(Err(format!("it refused {name} with {}", quoted(&reply.text))))
    }

    fn set_start(
        &mut self,
        start: &Position,
        seed: Option<u64>,
        timeout: Duration,
    ) -> Result<(), Fault> {
        let command = start_command(start);
        if let Some(seed) = seed {
            // A position takes no seed, so that comes in a game of its own.
            let newgame = if start.is_start() { &command } else { "newgame" };
            let seeded = self.ask(&format!("{newgame} seed={seed}"), timeout)?.success;
            if seeded && start.is_start() {
                return Ok(());
            }
        }
        if !start.is_start() && self.connection.rules_out("position") {
            let reason = "the game starts from a position, and it does not list that command";
            return Err(FaultKind::Refused(reason.to_owned()).during("position"));
        }
        self.demand(&command, timeout).map(drop)
    }

    fn set_option(
        &mut self,
        option: &str,
        timeout: Duration,
    ) -> Result<Option<RejectedOption>, Fault> {
        Ok(self
            .offer("set_option", option, timeout)?
            .err()
            .map(|why| RejectedOption::new(option, Effect::NotInForce, why)))
    }

    fn set_move_time(
        &mut self,
        ms: u64,
        timeout: Duration,
    ) -> Result<Option<RejectedOption>, Fault> {
        let Some(mut rejected) = self.set_option(&format!("movetime {ms}"), timeout)? else {
            return Ok(None);
        };
        // GTP's own clock commands take whole seconds only, and to be told more would cost the game.
        let seconds = ms / 1000;
        if seconds > 0 && self.offer("time_settings", &format!("0 {seconds} 1"), timeout)?.is_ok() {
            if seconds * 1000 == ms {
                return Ok(None);
            }
            rejected.reason += &format!(", so it got {seconds} s by time_settings");
        }
        Ok(Some(RejectedOption { effect: Effect::Enforced, ..rejected }))
    }

    fn set_clock(
        &mut self,
        clock: TimeControl,
        timeout: Duration,
    ) -> Result<Option<RejectedOption>, Fault> {
        let [main, increment] = [clock.main, clock.increment].map(super::setup::seconds);
        let Err(reason) = self.offer("time_increment", &format!("{main} {increment}"), timeout)?
        else {
            return Ok(None);
        };
        let told = self.offer("time_settings", &format!("{} 0 0", main.ceil()), timeout)?.is_ok();
        if told && increment == 0.0 && main.fract() == 0.0 {
            return Ok(None);
        }
        Ok(Some(RejectedOption::new(
            Limits { clock: Some(clock), ..Limits::default() },
            Effect::Enforced,
            reason,
        )))
    }
}

impl Dialect for Gtp {
    fn process(&mut self) -> &mut Process {
        &mut self.connection.process
    }

    fn new_game(
        &mut self,
        start: &Position,
        seed: Option<u64>,
        setup: &EngineSetup,
        timeout: Duration,
    ) -> Result<Vec<RejectedOption>, Fault> {
        self.set_start(start, seed, timeout)?;
        let mut rejected = Vec::new();
        for (name, value) in &setup.options {
            rejected.extend(self.set_option(&format!("{name} {value}"), timeout)?);
        }
        if let Some(playouts) = setup.limits.playouts {
            rejected.extend(self.set_option(&format!("playouts {playouts}"), timeout)?);
        }
        if let Some(ms) = setup.limits.movetime_ms {
            rejected.extend(self.set_move_time(ms, timeout)?);
        }
        if let Some(clock) = setup.limits.clock {
            rejected.extend(self.set_clock(clock, timeout)?);
        }
        Ok(rejected)
    }

    fn tell(&mut self, side: Side, played: Move, timeout: Duration) -> Result<(), Fault> {
        self.demand(&play_command(side, played), timeout).map(drop)
    }

    fn choose(
        &mut self,
        position: &Position,
        clocks: [Option<Clock>; 2],
        setup: &EngineSetup,
        limit: Duration,
    ) -> Result<Decision, Fault> {
        let side = position.turn();
        if let Some(Clock { left, .. }) = clocks[side]
            && self.connection.lists("time_left")
        {
            // Decimals are our extension, like `time_increment`.
            let seconds = if self.connection.lists("time_increment") {
                format!("{:.3}", left.as_secs_f64())
            } else {
                left.as_secs().to_string()
            };
            self.ask(&format!("time_left {side} {seconds} 0"), setup.timeout)?;
        }
        let command = format!("genmove {side}");
        let text = self.demand(&command, limit)?;
        read_decision(&text, position).map_err(|kind| kind.during(&command))
    }

    fn evaluation(&mut self, timeout: Duration) -> Result<Evaluation, Fault> {
        const COMMAND: &str = "last_evaluation";
        if self.missing_evaluations >= MOST_MISSING_EVALUATIONS || !self.connection.lists(COMMAND) {
            return Ok(Evaluation::default());
        }
        let info = self.ask(COMMAND, timeout)?.text;
        let evaluation = Evaluation {
            margin: figure_after("margin", &info),
            win_rate: figure_after("winrate", &info).map(|ten_thousandths| ten_thousandths / 1e4),
        };
        if evaluation == Evaluation::default() {
            self.missing_evaluations += 1;
        } else {
            self.missing_evaluations = 0;
        }
        Ok(evaluation)
    }

    fn quit(&mut self) {
        self.connection.quit();
    }
}
