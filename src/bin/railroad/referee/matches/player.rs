//! One engine in one game: its clock, and the ways in which it can forfeit.

use std::time::Duration;

use super::played::MoveReport;
use super::pool::Lease;
use super::summary::{Forfeit, Reason};
use super::timekeeper::Timekeeper;
use crate::game::{Move, Position, Side};
use crate::referee::client::{Clock, Decision, Evaluation, Fault, FaultKind};

/// Why a game ends early.
pub enum Stop {
    Forfeit(Side, Forfeit),
    /// Nobody is to blame but the referee, the machine or the set-up. The game does not count.
    Error(Side, anyhow::Error),
}

impl Stop {
    pub fn of_fault(side: Side, fault: Fault) -> Stop {
        let reason = match fault.kind {
            FaultKind::System(_) => return Stop::Error(side, fault.into()),
            FaultKind::Ended(_) => Reason::Crash,
            FaultKind::Silent(_) => Reason::Timeout,
            FaultKind::Flood => Reason::Flood,
            FaultKind::Nonsense(_) | FaultKind::NotAMove(..) => Reason::Nonsense,
            FaultKind::Refused(_) => Reason::Refusal,
            FaultKind::Illegal(..) => Reason::IllegalMove,
        };
        Stop::Forfeit(side, Forfeit::new(reason, fault))
    }
}

pub struct Player {
    pub side: Side,
    pub lease: Lease,
    pub time: Timekeeper,
    pub timeout: Duration,
}

impl Player {
    /// The engine has nothing to answer until its opponent has moved.
    pub fn wait_for(&self, opponent: &Player) {
        self.lease.watched.end_turn(Some(&opponent.lease.watched));
    }

    pub fn tell(&mut self, played: Move) -> Result<(), Stop> {
        let told = self.lease.client.tell(!self.side, played);
        told.map_err(|fault| Stop::of_fault(self.side, fault))
    }

    /// The engine's move, which is legal and was made in time; and the time that it took, whether
    /// there is a move or not.
    pub fn choose(
        &mut self,
        position: &Position,
        clocks: [Option<Clock>; 2],
    ) -> (Result<Move, Stop>, MoveReport) {
        let side = self.side;
        self.time.charge_command(self.lease.client.take_time_on_commands());
        let flag_fall = self.time.flag_fall();
        let limit = flag_fall.map_or(self.timeout, |flag_fall| flag_fall.min(self.timeout));
        let decision = self.lease.client.choose_within(position, clocks, limit);
        let time = self.lease.client.take_thinking_time();
        let forfeit = |reason, detail| Stop::Forfeit(side, Forfeit::new(reason, detail));
        let chosen = match decision {
            Ok(Decision::Play(played)) => Ok(played),
            Ok(Decision::Resign) => Err(forfeit(Reason::Resignation, format!("{side} resigned"))),
            Err(Fault { command, kind: FaultKind::Silent(limit) }) if Some(limit) == flag_fall => {
                Err(forfeit(Reason::Clock, format!("{command}: {}", self.time.limit_text())))
            }
            Err(fault) => Err(Stop::of_fault(side, fault)),
        };
        self.time.charge_move(time);
        let clock_left = self.time.clock().map(|clock| clock.left);
        (chosen, MoveReport { side, time, clock_left, evaluation: Evaluation::default() })
    }

    pub fn evaluation(&mut self) -> Result<Evaluation, Stop> {
        self.lease.client.evaluation().map_err(|fault| Stop::of_fault(self.side, fault))
    }
}
