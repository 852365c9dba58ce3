//! What the network thinks of a position before any search.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::Evaluation;
use super::eval::Evaluator;
use super::eval::math::exp;
use crate::game::{Move, Position, Side};
use crate::notation::same_schema;

/// The network's own opinion of a position, for the side to move.
///
/// ```
/// let mut session = railroad_engine::session::Session::new(None);
/// let raw = session.raw_evaluation(&session.position().clone());
/// assert!(raw.policy.0.len() == 7740 && raw.evaluation.win_rate > 0.5);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RawEvaluation {
    /// The side to move.
    #[serde(rename = "player")]
    pub side: Side,
    /// It is proved only once the game is over.
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// Every legal move, with its probability. They sum to 1.
    pub policy: Policy,
}

/// Every legal move with its probability; as JSON, an object. [`RawEvaluation`] has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy(pub Vec<(Move, f32)>);

impl Serialize for Policy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Widened here, so that every way to write JSON gives the same digits.
        serializer.collect_map(self.0.iter().map(|&(played, share)| (played, f64::from(share))))
    }
}

same_schema!(Policy => std::collections::BTreeMap<String, f32>);

impl RawEvaluation {
    pub(super) fn of(position: &Position, evaluator: &mut Evaluator) -> RawEvaluation {
        let result = position.is_over().then(|| position.lead(position.turn()));
        let evaluation = Evaluation::of(evaluator.forecast(position), result);
        let scored = evaluator.score_moves(position);
        let best = scored.best_score();
        let mut shares =
            Vec::from_iter(scored.iter().map(|(played, score)| (played, exp(score - best))));
        let total = shares.iter().map(|entry| f64::from(entry.1)).sum::<f64>() as f32;
        shares.iter_mut().for_each(|entry| entry.1 /= total);
        RawEvaluation { side: position.turn(), evaluation, policy: Policy(shares) }
    }
}
