//! What the bot thinks of a position and of its moves.

use std::fmt;
use std::time::Duration;

use crate::bot::{Candidate, Forecast, Progress};
use crate::game::{Move, Position, Side};

/// How a game stands for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The expected share of the game, from 0 to 1; a draw counts half.
    pub win_rate: f32,
    /// The expected final lead, in points.
    pub margin: f32,
    /// Whether both are the exact result of perfect play.
    pub proved: bool,
}

impl Evaluation {
    /// The proved lead if there is one, and else the forecast.
    pub(super) fn of(forecast: Forecast, proved: Option<i32>) -> Evaluation {
        let forecast = proved.map_or(forecast, Forecast::exact);
        Evaluation {
            win_rate: forecast.win_rate(),
            margin: forecast.margin,
            proved: proved.is_some(),
        }
    }

    /// The end of a game, for the side to move there.
    pub(crate) fn of_end(position: &Position) -> Evaluation {
        Evaluation::of(Forecast::default(), Some(position.lead(position.turn())))
    }

    /// The same for the other side.
    pub fn for_opponent(self) -> Evaluation {
        Evaluation { win_rate: 1.0 - self.win_rate, margin: -self.margin, ..self }
    }

    /// What the bot maximises: from -1 to 1 for the result, and a little for each point.
    pub(crate) fn utility(self) -> f32 {
        Forecast { win: 2.0 * self.win_rate - 1.0, margin: self.margin }.utility()
    }
}

/// Such as `62% to win and a margin of +3.5`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}% to win and a margin of {:+.1}", 100.0 * self.win_rate, self.margin)
    }
}

/// What the bot thinks of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    pub played: Move,
    /// For the side that plays it.
    pub evaluation: Evaluation,
    /// The playouts that it got.
    pub visits: u32,
    /// How likely it looked before the search, from 0 to 1.
    pub prior: f32,
    /// The move, and the best replies that follow it.
    pub line: Vec<Move>,
}

impl MoveAnalysis {
    pub(super) fn of(candidate: Candidate) -> MoveAnalysis {
        MoveAnalysis {
            played: candidate.played,
            evaluation: Evaluation::of(candidate.forecast, candidate.proved),
            visits: candidate.visits,
            prior: candidate.prior,
            line: candidate.line,
        }
    }
}

/// What the bot thinks of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The side to move, from whose view all evaluations are.
    pub side: Side,
    /// The position itself.
    pub evaluation: Evaluation,
    /// The moves that were searched, best first; none after the end.
    pub moves: Vec<MoveAnalysis>,
    /// The playouts of this search.
    pub playouts: u64,
}

/// A search that is under way, as its watcher sees it about once a millisecond.
pub struct Search<'a> {
    pub(super) progress: &'a Progress<'a>,
}

impl Search<'_> {
    /// The time since it began.
    pub fn elapsed(&self) -> Duration {
        self.progress.elapsed
    }

    /// The playouts so far.
    pub fn playouts(&self) -> u64 {
        self.progress.playouts
    }

    /// The best moves so far, best first, and at most `count` of them.
    pub fn best_moves(&self, count: usize) -> Vec<MoveAnalysis> {
        self.progress.candidates(count).into_iter().map(MoveAnalysis::of).collect()
    }
}
