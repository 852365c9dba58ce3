//! What each move has brought, wherever in the graph it was played. A tile that serves well in one
//! line mostly does in the lines beside it, though the policy overlooks it in all of them.

use crate::bot::eval::ScoredMoves;
use crate::game::{Move, Side};

/// The weight of a move's latest result against all its earlier ones.
const RATE: f32 = 0.06;
/// The share that one search passes on to the next.
const KEPT: f32 = 0.5;
/// Smaller gains are forgotten, before they become slow denormals.
const LEAST_GAIN: f32 = 1e-6;
/// A move's code has its slot and its pattern in so many bits.
const MOVES: usize = 1 << 14;

#[inline(always)]
fn index(played: Move) -> usize {
    usize::from(played.code()) % MOVES
}

/// By side and move, a running mean of the utility by which its playouts beat what was expected.
pub struct History(Box<[[f32; MOVES]]>);

impl History {
    pub fn new() -> History {
        History(vec![[0.0; MOVES]; 2].into())
    }

    #[inline(always)]
    pub fn note(&mut self, side: Side, played: Move, gain: f32) {
        let mean = &mut self.0[side as usize][index(played)];
        *mean += RATE * (gain - *mean);
    }

    /// Adds each move's mean, times the weight, to its score.
    #[inline(always)]
    pub fn favour(&self, side: Side, scored: &mut ScoredMoves, weight: f32) {
        let means = &self.0[side as usize];
        for (score, next) in scored.scores.iter_mut().zip(&*scored.moves) {
            *score += weight * means[index(*next)];
        }
    }

    pub fn fade(&mut self) {
        for mean in self.0.as_flattened_mut() {
            *mean = if mean.abs() < LEAST_GAIN { 0.0 } else { *mean * KEPT };
        }
    }

    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0.0);
    }
}
