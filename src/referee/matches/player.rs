//! One engine in a match: what it is told, and the ways in which it can forfeit.

use std::time::{Duration, Instant};

use super::result::{Forfeit, Reason};
use super::settings::Contestant;
use crate::game::{Move, Position, Side};
use crate::notation::WrittenMove;
use crate::referee::engine::Answer;
use crate::referee::{Engine, EngineCommand, TrafficLog};
use crate::text::quoted;

pub struct Player<'a> {
    pub contestant: &'a Contestant,
    command: &'a EngineCommand,
    timeout: Duration,
    log: &'a TrafficLog,
    /// Started when first needed, and again after a forfeit.
    engine: Option<Engine>,
    clock: Option<Duration>,
    pub moves: u32,
    pub thought: Duration,
}

impl<'a> Player<'a> {
    pub fn new(
        contestant: &'a Contestant,
        command: &'a EngineCommand,
        timeout: Duration,
        log: &'a TrafficLog,
    ) -> Self {
        Player {
            contestant,
            command,
            timeout,
            log,
            engine: None,
            clock: None,
            moves: 0,
            thought: Duration::ZERO,
        }
    }

    fn engine(&mut self) -> Result<&mut Engine, Forfeit> {
        let engine = match self.engine.take() {
            Some(engine) => engine,
            None => Engine::start_and_list(
                self.command,
                self.timeout,
                self.log.for_process(&self.contestant.name),
            )
            .map_err(|fault| Forfeit::of_fault("start", &fault))?,
        };
        Ok(self.engine.insert(engine))
    }

    /// Drops an engine that may be out of step.
    pub fn dismiss(&mut self) {
        self.engine = None;
    }

    fn ask(&mut self, command: &str) -> Result<Answer, Forfeit> {
        self.engine()?.ask(command).map_err(|fault| Forfeit::of_fault(command, &fault))
    }

    fn insist(&mut self, command: &str) -> Result<(), Forfeit> {
        accepted(command, self.ask(command)?).map(drop)
    }

    /// Sends a command if the engine lists it, and says whether it was accepted.
    fn offer(&mut self, name: &str, arguments: std::fmt::Arguments) -> Result<bool, Forfeit> {
        Ok(self.engine()?.lists(name) && self.ask(&format!("{name} {arguments}"))?.success)
    }

    pub fn new_game(&mut self, options: &str, seed: u64) -> Result<(), Forfeit> {
        if !self.ask(&format!("newgame {options} seed={seed}"))?.success {
            self.insist(&format!("newgame {options}"))?;
        }
        let Contestant { movetime_ms, playouts, clock, .. } = *self.contestant;
        if let Some(playouts) = playouts {
            self.offer("set_option", format_args!("playouts {playouts}"))?;
        }
        // GTP's own clock commands take whole seconds only.
        if let Some(ms) = movetime_ms
            && !self.offer("set_option", format_args!("movetime {ms}"))?
        {
            self.offer("time_settings", format_args!("0 {} 1", (ms / 1000).max(1)))?;
        }
        self.clock = clock.map(|clock| Duration::from_millis(clock.main_ms));
        if let Some(clock) = clock {
            let [main, increment] =
                [clock.main_ms, clock.increment_ms].map(|ms| ms as f64 / 1000.0);
            if !self.offer("time_increment", format_args!("{main} {increment}"))? {
                self.offer("time_settings", format_args!("{} 0 0", main.ceil()))?;
            }
        }
        Ok(())
    }

    pub fn tell(&mut self, side: Side, played: Move) -> Result<(), Forfeit> {
        self.insist(&format!("play {side} {played}"))
    }

    /// The engine's move, which is legal and was made in time.
    pub fn choose(&mut self, position: &Position) -> Result<Move, Forfeit> {
        let side = position.turn();
        if let Some(left) = self.clock {
            let digits = if self.engine()?.lists("time_increment") { 3 } else { 0 };
            let seconds = if digits == 0 { left.as_secs() as f64 } else { left.as_secs_f64() };
            self.offer("time_left", format_args!("{side} {seconds:.digits$} 0"))?;
        }
        let (command, limit) =
            (format!("genmove {side}"), self.timeout.min(self.clock.unwrap_or(Duration::MAX)));
        let (engine, started) = (self.engine()?, Instant::now());
        let answer = engine.ask_within(&command, limit);
        let used = started.elapsed();
        (self.moves, self.thought) = (self.moves + 1, self.thought + used);
        if let (Some(left), Some(clock)) = (self.clock, self.contestant.clock) {
            let overdrawn = || {
                Forfeit::new(
                    Reason::Clock,
                    format_args!("{command}: {} ms were left", left.as_millis()),
                )
            };
            self.clock = Some(
                left.checked_sub(used).ok_or_else(overdrawn)?
                    + Duration::from_millis(clock.increment_ms),
            );
        }
        let text =
            accepted(&command, answer.map_err(|fault| Forfeit::of_fault(&command, &fault))?)?;
        if text.eq_ignore_ascii_case("resign") {
            return Err(Forfeit::new(Reason::Resignation, format_args!("{command}: resign")));
        }
        let written: WrittenMove = text
            .parse()
            .map_err(|why| Forfeit::new(Reason::Nonsense, format_args!("{command}: {why}")))?;
        (written
            .on_board(position.size())
            .and_then(|played| position.check(played).map(|()| played)))
        .map_err(|why| Forfeit::new(Reason::IllegalMove, format_args!("{}: {why}", quoted(&text))))
    }
}

fn accepted(command: &str, answer: Answer) -> Result<String, Forfeit> {
    match answer.success {
        true => Ok(answer.text),
        false => {
            Err(Forfeit::new(Reason::Refusal, format_args!("{command}: {}", quoted(&answer.text))))
        }
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        self.engine.take().into_iter().for_each(Engine::quit);
    }
}
