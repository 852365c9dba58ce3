//! What is kept of a game: one line of the results file.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Game, Side};
use crate::record::{GameResult, WinBy};
use crate::rng::mix;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameSummary {
    pub game: u64,
    pub rail: String,
    pub road: String,
    /// As in SGF: `B+8`, `W+3`, `0`, or `R`, `T` or `F` after the `+`.
    #[serde(serialize_with = "write_result", deserialize_with = "read_result")]
    pub result: GameResult,
    /// Rail's lead when the game ended.
    pub margin: i32,
    pub forfeit: Option<Forfeit>,
    /// The moves that each engine chose, and the time that it took, rail first.
    pub moves: [u32; 2],
    pub seconds: [f64; 2],
    /// What each engine used, where that was measured.
    #[serde(default)]
    pub cpu_ms: [Option<u64>; 2],
    #[serde(default)]
    pub peak_memory_kib: [Option<u64>; 2],
    /// The options and limits that each engine did not take.
    #[serde(rename = "unmet", default, skip_serializing_if = "are_none")]
    pub rejected: [Vec<String>; 2],
    /// Its moves, if it is an even one and so does not follow from the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// See [`fingerprint`]. Folders of format 1 may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<u64>,
    /// A copy of the record, from which its file can be restored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
}

fn write_result<S: Serializer>(result: &GameResult, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(result)
}

fn read_result<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameResult, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

fn are_none(rejected: &[Vec<String>; 2]) -> bool {
    rejected.iter().all(Vec::is_empty)
}

/// A hash of a game's start and moves. It is stored, so it must not change; and it has 53 bits,
/// which tools that hold JSON's numbers as floats leave whole.
pub fn fingerprint(game: &Game) -> u64 {
    let mut text = game.start().to_string();
    for turn in game.turns() {
        write!(text, " {}", turn.played).expect("a string takes any text");
    }
    let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    text.as_bytes().chunks(8).map(word).fold(0, mix) >> 11
}

impl GameSummary {
    pub fn names(&self) -> [&str; 2] {
        [&self.rail, &self.road]
    }

    /// The side that forfeited, and how.
    pub fn forfeiter(&self) -> Option<(Side, &Forfeit)> {
        Some((!self.result.winner()?, self.forfeit.as_ref()?))
    }

    /// Whether it ended in a forfeit other than a resignation.
    pub fn has_fault(&self) -> bool {
        self.forfeit.as_ref().is_some_and(|forfeit| forfeit.reason != Reason::Resignation)
    }

    /// 2 for a win, 1 for a draw, 0 for a loss.
    pub fn half_points(&self, side: Side) -> usize {
        if let Some((loser, _)) = self.forfeiter() {
            return if side == loser { 0 } else { 2 };
        }
        let rails = (self.margin.signum() + 1) as usize;
        if side == Side::Rail { rails } else { 2 - rails }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    pub reason: Reason,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// Of a game that was recovered from a record which states no more than its result.
    Unstated,
}

impl Reason {
    pub const ALL: [Reason; 9] = [
        Reason::Crash,
        Reason::Timeout,
        Reason::Clock,
        Reason::Flood,
        Reason::Nonsense,
        Reason::Refusal,
        Reason::IllegalMove,
        Reason::Resignation,
        Reason::Unstated,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Reason::Crash => "crash",
            Reason::Timeout => "timeout",
            Reason::Clock => "clock",
            Reason::Flood => "flood",
            Reason::Nonsense => "nonsense",
            Reason::Refusal => "refusal",
            Reason::IllegalMove => "illegal move",
            Reason::Resignation => "resignation",
            Reason::Unstated => "unstated",
        }
    }

    /// What an engine did, after its name.
    pub fn in_words(self) -> &'static str {
        match self {
            Reason::Crash => "crashed",
            Reason::Timeout => "did not answer",
            Reason::Clock => "ran out of time",
            Reason::Flood => "sent too long a reply",
            Reason::Nonsense => "sent nonsense",
            Reason::Refusal => "refused a command",
            Reason::IllegalMove => "played an illegal move",
            Reason::Resignation => "resigned",
            Reason::Unstated => "forfeited",
        }
    }
}

impl Forfeit {
    pub fn new(reason: Reason, detail: impl fmt::Display) -> Forfeit {
        Forfeit { reason, detail: detail.to_string() }
    }

    pub fn result(&self, loser: Side) -> GameResult {
        let how = match self.reason {
            Reason::Resignation => WinBy::Resignation,
            Reason::Timeout | Reason::Clock => WinBy::Time,
            _ => WinBy::Forfeit,
        };
        GameResult::Win(!loser, how)
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.reason.name(), self.detail)
    }
}
