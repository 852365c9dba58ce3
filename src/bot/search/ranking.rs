//! From the policy's scores for hundreds of moves to the priors of the likeliest few.

use crate::bot::eval::layers::{exp, fold_lanes};
use crate::bot::eval::{MOST_MOVES, ScoredMoves};
use crate::game::Move;

/// The power to which the policy's probabilities are raised.
const SHARPNESS: f32 = 0.8;
/// The most that the seed adds to a move's log prior.
const TILT: f32 = 0.2;

/// The working memory of one thread.
pub struct Ranking {
    /// An odd multiplier that tilts the priors a little, so that each seed plays its own games.
    salt: u32,
    /// A move's weight above its code, inverted, so that the likeliest sorts first.
    keys: Vec<u64>,
}

impl Ranking {
    pub fn new(salt: u64) -> Ranking {
        Ranking { salt: salt as u32 | 1, keys: Vec::with_capacity(MOST_MOVES) }
    }

    /// The likeliest `count` moves with their priors, best first. A longer list
    /// starts with the shorter one. The scores are overwritten.
    #[inline(always)]
    pub fn likeliest(
        &mut self,
        scored: ScoredMoves,
        count: usize,
    ) -> impl Iterator<Item = (Move, f32)> + use<'_> {
        let best = scored.best_score();
        let ScoredMoves { moves, scores: weights } = scored;
        for (weight, candidate) in weights.iter_mut().zip(moves) {
            let tilt = (u32::from(candidate.code()).wrapping_mul(self.salt) >> 24) as i32;
            *weight = exp((*weight - best) * SHARPNESS + tilt as f32 * (TILT / 256.0));
        }
        let total = fold_lanes(weights, 0.0, |sum, weight| sum + weight);

        // Most moves fall below the worst of the best so far, and are never stored.
        let mut least = 0.0;
        self.keys.clear();
        for (&weight, candidate) in weights.iter().zip(moves) {
            if weight >= least {
                self.keys.push(!(u64::from(weight.to_bits()) << 32 | u64::from(candidate.code())));
                if self.keys.len() > 3 * count {
                    least = weight_of(*self.keys.select_nth_unstable(count).1);
                    self.keys.truncate(count);
                }
            }
        }
        self.keys.sort_unstable();
        let entry = move |&key: &u64| (Move::from_code(!key as u16), weight_of(key) / total);
        self.keys.iter().take(count).map(entry)
    }
}

#[inline(always)]
fn weight_of(key: u64) -> f32 {
    f32::from_bits((!key >> 32) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn a_short_list_is_the_start_of_the_whole_one() {
        let mut rng = Rng::new(3);
        for length in [1, 9, 31, 500] {
            // Few values, and a salt that hardly tilts them, so that there are ties.
            let moves: Vec<_> = (1..=length).map(Move::from_code).collect();
            let scores: Vec<_> = (0..length).map(|_| rng.below(20) as f32).collect();
            let list = |count| -> Vec<_> {
                let scored = ScoredMoves { moves: &moves, scores: &mut scores.clone() };
                Ranking::new(0).likeliest(scored, count).collect()
            };
            let whole = list(length.into());
            assert!(whole.is_sorted_by(|one, other| one.1 >= other.1));
            assert!((whole.iter().map(|entry| entry.1).sum::<f32>() - 1.0).abs() < 1e-4);
            assert_eq!(list(10), whole[..whole.len().min(10)]);
        }
    }
}
