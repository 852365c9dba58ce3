//! How a game ended: SGF's `RE`.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::game::{Position, Side};
use crate::notation::{ParseError, same_schema};

/// The result of a game. As text it is `B+8`, `0`, `W+R`, `B+T`, `B+F` or `Void`.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::record::{GameResult, Record, WinBy};
///
/// let record: Record = "(;GM[Rail/Road]RE[W+Resign];B[a3w-b3e])".parse()?;
/// assert_eq!(record.result(), GameResult::Win(Side::Road, WinBy::Resignation));
/// assert_eq!(record.result().winner(), Some(Side::Road));
/// assert_eq!(GameResult::of_lead(Side::Road, -3).to_string(), "B+3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// The game goes on.
    Open,
    /// Nobody has won.
    Draw,
    /// This player has won.
    Win(Side, WinBy),
}

/// How a game was won.
///
/// ```
/// # use railroad_engine::{game::Side, record::*};
/// assert_eq!("B+Time".parse(), Ok(GameResult::Win(Side::Rail, WinBy::Time)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinBy {
    /// By this many points.
    Points(u32),
    /// The opponent resigned.
    Resignation,
    /// The opponent ran out of time.
    Time,
    /// The opponent forfeited.
    Forfeit,
    /// The record does not say.
    Unstated,
}

impl GameResult {
    /// The result by points, where a side ends with this lead.
    pub fn of_lead(side: Side, lead: i32) -> GameResult {
        let points = WinBy::Points(lead.unsigned_abs());
        match lead {
            0 => GameResult::Draw,
            1.. => GameResult::Win(side, points),
            _ => GameResult::Win(!side, points),
        }
    }

    /// What the board alone says.
    pub fn of_board(position: &Position) -> GameResult {
        if position.is_over() {
            GameResult::of_lead(Side::Rail, position.lead(Side::Rail))
        } else {
            GameResult::Open
        }
    }

    /// `None` for a draw, and while the game goes on.
    pub fn winner(self) -> Option<Side> {
        if let GameResult::Win(side, _) = self { Some(side) } else { None }
    }

    fn read(text: &str) -> Option<GameResult> {
        let text = text.to_ascii_lowercase();
        let Some((winner, how)) = text.split_once('+') else {
            return match text.as_str() {
                "0" | "draw" | "jigo" => Some(GameResult::Draw),
                "void" | "" => Some(GameResult::Open),
                _ => None,
            };
        };
        let how = match how.trim() {
            "r" | "resign" => WinBy::Resignation,
            "t" | "time" => WinBy::Time,
            "f" | "forfeit" => WinBy::Forfeit,
            points => points.trim_end_matches(".0").parse().map_or(WinBy::Unstated, WinBy::Points),
        };
        Some(GameResult::Win(winner.trim().parse().ok()?, how))
    }

    /// Whether the moves of a game show that it did not end like this. An
    /// unfinished game may have been agreed or adjudicated, and any game may have
    /// been lost by resignation, time or forfeit.
    pub(super) fn is_contradicted_by(self, board: GameResult) -> bool {
        match (self, board) {
            (_, GameResult::Open) => false,
            (GameResult::Win(_, WinBy::Resignation | WinBy::Time | WinBy::Forfeit), _) => false,
            (GameResult::Win(claimed, WinBy::Unstated), GameResult::Win(winner, _)) => {
                claimed != winner
            }
            _ => self != board,
        }
    }
}

/// How a game ended.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "GameResult")]
struct Ending {
    #[schemars(extend("enum" = ["rail", "road", "draw"]))]
    winner: String,
    /// For a win whose kind is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = ["points", "resignation", "time", "forfeit"]))]
    by: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    points: Option<u32>,
}

same_schema!(GameResult => Option<Ending>);

/// `null` while the game is open. Else `winner`, which may be `draw`, and for a win whose kind is
/// known `by` and perhaps `points`.
impl Serialize for GameResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (by, points) = match *self {
            GameResult::Open => return serializer.serialize_none(),
            GameResult::Win(_, WinBy::Points(points)) => (Some("points"), Some(points)),
            GameResult::Win(_, WinBy::Resignation) => (Some("resignation"), None),
            GameResult::Win(_, WinBy::Time) => (Some("time"), None),
            GameResult::Win(_, WinBy::Forfeit) => (Some("forfeit"), None),
            GameResult::Win(_, WinBy::Unstated) | GameResult::Draw => (None, None),
        };
        let winner = self.winner().map_or("draw".to_owned(), |side| side.to_string());
        Ending { winner, by, points }.serialize(serializer)
    }
}

/// Also the longer forms that SGF allows, such as `W+Resign`. Its `?` is no result.
impl FromStr for GameResult {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<GameResult, ParseError> {
        GameResult::read(text).ok_or_else(|| ParseError::not(text, "a result, such as B+8"))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, how) = match *self {
            GameResult::Open => return f.write_str("Void"),
            GameResult::Draw => return f.write_str("0"),
            GameResult::Win(winner, how) => (winner, how),
        };
        f.write_str(["B+", "W+"][winner])?;
        match how {
            WinBy::Points(points) => write!(f, "{points}"),
            WinBy::Resignation => f.write_str("R"),
            WinBy::Time => f.write_str("T"),
            WinBy::Forfeit => f.write_str("F"),
            WinBy::Unstated => Ok(()),
        }
    }
}
