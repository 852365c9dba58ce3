//! What is kept of a game: one line of the results file.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::Side;
use crate::referee::client::{Fault, FaultKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameResult {
    pub game: u64,
    pub rail: String,
    pub road: String,
    /// As in SGF: `B+8`, `W+3`, `0`, or `R`, `T` or `F` after the `+`.
    pub result: String,
    /// Rail's lead when the game ended.
    pub margin: i32,
    pub forfeit: Option<Forfeit>,
    /// The moves that each engine chose, and the time that it took, rail first.
    pub moves: [u32; 2],
    pub seconds: [f64; 2],
}

impl GameResult {
    /// The side that forfeited, if one did.
    pub fn offender(&self) -> Option<Side> {
        self.forfeit
            .as_ref()
            .map(|_| if self.result.starts_with('B') { Side::Road } else { Side::Rail })
    }

    /// 2 for a win, 1 for a draw, 0 for a loss.
    pub fn half_points(&self, side: Side) -> usize {
        let rails = match self.offender() {
            Some(offender) => [0, 2][offender],
            None => (self.margin.signum() + 1) as usize,
        };
        [rails, 2 - rails][side]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    pub reason: Reason,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Crash,
    Timeout,
    Clock,
    Flood,
    Nonsense,
    Refusal,
    IllegalMove,
    Resignation,
}

impl Forfeit {
    pub fn new(reason: Reason, detail: impl fmt::Display) -> Forfeit {
        Forfeit { reason, detail: detail.to_string() }
    }

    pub fn of_fault(fault: Fault) -> Forfeit {
        let reason = match fault.kind {
            FaultKind::Ended(_) | FaultKind::System(_) => Reason::Crash,
            FaultKind::Silent(_) => Reason::Timeout,
            FaultKind::Flood => Reason::Flood,
            FaultKind::Nonsense(_) => Reason::Nonsense,
            FaultKind::Refused(_) => Reason::Refusal,
            FaultKind::Illegal(..) => Reason::IllegalMove,
        };
        Forfeit::new(reason, fault)
    }

    /// SGF's letter for how the game was lost.
    pub fn letter(&self) -> char {
        match self.reason {
            Reason::Resignation => 'R',
            Reason::Timeout | Reason::Clock => 'T',
            _ => 'F',
        }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = serde_json::json!(self.reason);
        write!(f, "{} ({})", reason.as_str().unwrap_or_default().replace('_', " "), self.detail)
    }
}
