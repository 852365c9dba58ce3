//! How a game ended: SGF's `RE`.

use std::fmt;

use crate::game::{Position, Side};

/// The result of a game. As text it is `B+8`, `0`, `W+R`, `B+T`, `B+F` or `Void`.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::record::{GameResult, Record, WinBy};
///
/// let record: Record = "(;GM[Rail/Road]RE[W+Resign];B[a3w-b3e])".parse()?;
/// assert_eq!(record.result(), GameResult::Win(Side::Road, WinBy::Resignation));
/// assert_eq!(record.result().to_string(), "W+R");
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
    /// The result by points.
    pub(crate) fn of_lead(rail_lead: i32) -> GameResult {
        let points = WinBy::Points(rail_lead.unsigned_abs());
        match rail_lead {
            0 => GameResult::Draw,
            1.. => GameResult::Win(Side::Rail, points),
            _ => GameResult::Win(Side::Road, points),
        }
    }

    /// What the board alone says.
    pub(crate) fn of_board(position: &Position) -> GameResult {
        if position.is_over() {
            GameResult::of_lead(position.lead(Side::Rail))
        } else {
            GameResult::Open
        }
    }

    /// `None` for a text that names no result, such as SGF's `?`.
    pub(super) fn read(text: &str) -> Option<GameResult> {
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
