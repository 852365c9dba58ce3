//! What the bot thinks of a position and of its moves.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::Policy;
use super::eval::Forecast;
use super::solver::{Solution, SureMove};
use crate::game::{Cell, Move, Side};

/// How a game stands for one side.
///
/// ```
/// # use railroad_engine::session::*;
/// let own = Session::new(None).analyze(Limits::playouts(10)).evaluation;
/// assert_eq!(own.for_opponent().margin, -own.margin);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evaluation {
    /// The expected share of the game, from 0 to 1; a draw counts half.
    #[serde(rename = "winrate", serialize_with = "rounded::<4, _>")]
    pub win_rate: f32,
    /// The expected final lead, in points.
    #[serde(serialize_with = "rounded::<2, _>")]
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
///
/// ```
/// # use railroad_engine::session::*;
/// let best = &Session::new(None).analyze(Limits::playouts(10)).moves[0];
/// assert_eq!(best.line[0], best.played);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// For the side that plays it. The first move counts as proved only if no other can be better.
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// The playouts that it got.
    pub visits: u32,
    /// How likely it looked before the search, from 0 to 1.
    #[serde(serialize_with = "rounded::<6, _>")]
    pub prior: f32,
    /// The move, and the best replies that follow it.
    #[serde(rename = "pv")]
    pub line: Vec<Move>,
}

/// What any search reports. As JSON it is the reply to `evaluate_position`.
///
/// ```
/// use railroad_engine::session::{Limits, Session};
///
/// let analysis = Session::new(Some(1)).analyze(Limits::playouts(100));
/// let best = &analysis.moves[0];
/// assert_eq!(analysis.chosen, Some(best.played));
/// assert!(best.visits > 0 && best.evaluation.win_rate > 0.5 && !analysis.evaluation.proved);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// The side to move, from whose view all evaluations are.
    #[serde(rename = "player")]
    pub side: Side,
    /// The position itself. It is even if nothing was searched, as at the lower levels.
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// The moves that were searched, the chosen one first.
    pub moves: Vec<MoveAnalysis>,
    /// The playouts of this search.
    pub playouts: u64,
    /// On request: who will hold each cell at the end, from -1 to 1 for the side to move.
    #[serde(
        skip_deserializing,
        skip_serializing_if = "Option::is_none",
        serialize_with = "shares"
    )]
    #[schemars(with = "BTreeMap<String, f32>")]
    pub ownership: Option<BTreeMap<Cell, f32>>,
    /// On request: every legal move, with its probability before the search.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Policy")]
    pub policy: Option<Policy>,
    /// On request: the network's own value of the position, before the search.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Evaluation")]
    pub value: Option<Evaluation>,
    /// The move to make, searched or not; `None` if there is none.
    #[serde(skip)]
    pub chosen: Option<Move>,
    /// The time that it took.
    #[serde(skip)]
    pub elapsed: Duration,
}

impl Analysis {
    pub(super) fn new(side: Side, evaluation: Evaluation, moves: Vec<MoveAnalysis>) -> Analysis {
        let chosen = moves.first().map(|best| best.played);
        let (ownership, policy, value, elapsed) = Default::default();
        Analysis { side, evaluation, moves, playouts: 0, ownership, policy, value, chosen, elapsed }
    }

    pub(super) fn unsearched(side: Side, chosen: Option<Move>) -> Analysis {
        let even = Evaluation::of(Forecast::default(), None);
        Analysis { chosen, ..Analysis::new(side, even, Vec::new()) }
    }

    pub(super) fn of_solution(side: Side, Solution { lead, line }: Solution) -> Analysis {
        Analysis::of_line(side, Evaluation::of(Forecast::default(), Some(lead)), line)
    }

    pub(super) fn of_sure_move(side: Side, SureMove { played, lead }: SureMove) -> Analysis {
        Analysis::of_line(side, Evaluation::of(Forecast::exact(lead), None), vec![played])
    }

    fn of_line(side: Side, evaluation: Evaluation, line: Vec<Move>) -> Analysis {
        let first = line.first().copied();
        let best =
            first.map(|played| MoveAnalysis { played, evaluation, visits: 1, prior: 1.0, line });
        Analysis::new(side, evaluation, Vec::from_iter(best))
    }
}

fn rounded<const DECIMALS: i32, S: Serializer>(value: &f32, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(round(*value, DECIMALS))
}

fn shares<S: Serializer>(of: &Option<BTreeMap<Cell, f32>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(of.iter().flatten().map(|(cell, &share)| (cell, round(share, 3))))
}

fn round(value: f32, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0.0 into 0.0.
    (f64::from(value) * scale).round() / scale + 0.0
}
