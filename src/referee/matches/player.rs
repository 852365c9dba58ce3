//! One engine in a match: what it is told, and the ways in which it can forfeit.

use std::time::Duration;

use super::result::{Forfeit, Reason};
use super::settings::Contestant;
use crate::game::{Game, Move, Position, Side};
use crate::referee::client::{Client, Clock, Decision, FaultKind, Launcher};

pub struct Player<'a> {
    pub contestant: &'a Contestant,
    launcher: &'a Launcher,
    /// Started when first needed, and again after a forfeit.
    client: Option<Client>,
    clock: Option<Clock>,
    pub moves: u32,
    pub thought: Duration,
}

impl<'a> Player<'a> {
    pub fn new(contestant: &'a Contestant, launcher: &'a Launcher) -> Self {
        Player {
            contestant,
            launcher,
            client: None,
            clock: None,
            moves: 0,
            thought: Duration::ZERO,
        }
    }

    fn client(&mut self) -> Result<&mut Client, Forfeit> {
        let client = match self.client.take() {
            Some(client) => client,
            None => self.launcher.start().map_err(|error| Forfeit::new(Reason::Crash, error))?,
        };
        Ok(self.client.insert(client))
    }

    /// Drops an engine that may be out of step.
    pub fn dismiss(&mut self) {
        self.client = None;
    }

    pub fn new_game(&mut self, game: &Game, seed: u64) -> Result<(), Forfeit> {
        let control = self.contestant.limits.clock;
        self.clock = control.map(|time| Clock { left: time.main(), increment: time.increment() });
        self.client()?.start_game(game, Some(seed)).map(drop).map_err(Forfeit::of_fault)
    }

    pub fn tell(&mut self, side: Side, played: Move) -> Result<(), Forfeit> {
        self.client()?.tell(side, played).map_err(Forfeit::of_fault)
    }

    /// The engine's move, which is legal and was made in time.
    pub fn choose(&mut self, position: &Position) -> Result<Move, Forfeit> {
        let side = position.turn();
        let mut clocks = [None; 2];
        clocks[side] = self.clock;
        let left = self.clock.map_or(Duration::MAX, |clock| clock.left);
        let limit = left.min(self.launcher.setup().timeout);
        let decision = self.client()?.choose_within(position, clocks, limit);
        let used = self.client()?.thinking_time();
        self.moves += 1;
        self.thought += used;
        if let Some(clock) = &mut self.clock {
            clock.left = clock.left.saturating_sub(used) + clock.increment;
        }
        match decision {
            Ok(Decision::Play(played)) => Ok(played),
            Ok(Decision::Resign) => {
                Err(Forfeit::new(Reason::Resignation, format_args!("genmove {side}: resign")))
            }
            Err(fault) if matches!(fault.kind, FaultKind::Silent(limit) if limit == left) => {
                let detail = format!("{}: {} ms were left", fault.command, left.as_millis());
                Err(Forfeit::new(Reason::Clock, detail))
            }
            Err(fault) => Err(Forfeit::of_fault(fault)),
        }
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        if let Some(client) = self.client.take() {
            client.quit();
        }
    }
}
