//! From the policy's scores for hundreds of moves to the priors of the likeliest few.

use super::tuning::{Tuning, from_thousandths};
use crate::bot::eval::ScoredMoves;
use crate::bot::eval::math::{exp, fold_lanes};
use crate::cpu::with_widest_cpu;
use crate::game::{Move, Placement};

/// The most that the salt adds to a move's log prior.
const TILT: f32 = 0.2;
const LANES: usize = 16;

/// The working memory of one thread.
pub struct Ranking {
    /// A move's weight above its code, inverted, so that the likeliest sorts first.
    keys: Vec<u64>,
    likeliest: Vec<(Move, f32)>,
}

impl Ranking {
    pub fn new() -> Ranking {
        Ranking { keys: Vec::new(), likeliest: Vec::new() }
    }

    /// The likeliest `count` moves with their priors, best first. A longer list
    /// starts with the shorter one. The scores are overwritten.
    pub fn likeliest(
        &mut self,
        mut scored: ScoredMoves,
        count: usize,
        tuning: &Tuning,
        salt: u64,
    ) -> &[(Move, f32)] {
        self.keys.clear();
        let total = with_widest_cpu!(|_cpu| {
            sharpen_within_slots(&mut scored, tuning);
            weigh(&mut scored, from_thousandths(tuning.policy_temperature), salt);
            let least = least_weight(scored.scores, count);
            for (candidate, weight) in scored.iter().filter(|entry| entry.1 >= least) {
                self.keys.push(!(u64::from(weight.to_bits()) << 32 | u64::from(candidate.code())));
            }
            fold_lanes(scored.scores, 0.0, |sum, weight| sum + weight)
        });
        self.keys.sort_unstable();
        let entry = |&key: &u64| (Move::from_code(!key as u16), weight_of(key) / total);
        self.likeliest.clear();
        self.likeliest.extend(self.keys.iter().take(count).map(entry));
        &self.likeliest
    }
}

/// Moves each score further below the best one of its slot.
#[inline(always)]
fn sharpen_within_slots(scored: &mut ScoredMoves, tuning: &Tuning) {
    let sharpening = from_thousandths(tuning.tile_sharpening);
    let penalty = from_thousandths(tuning.tile_penalty);
    let slot = |candidate: &Move| candidate.placement().map(Placement::slot);
    let mut start = 0;
    for moves in scored.moves.chunk_by(|one, other| slot(one) == slot(other)) {
        let scores = &mut scored.scores[start..][..moves.len()];
        start += moves.len();
        let best =
            scores.iter().fold(f32::MIN, |best, &score| if score > best { score } else { best });
        for score in scores {
            let penalty = if *score < best { penalty } else { 0.0 };
            *score += (*score - best) * sharpening - penalty;
        }
    }
}

/// Turns each score into a probability, up to a factor.
#[inline(always)]
fn weigh(scored: &mut ScoredMoves, temperature: f32, salt: u64) {
    let best = scored.best_score();
    let sharpness = 1.0 / temperature;
    let multiplier = salt as u32 | 1;
    for (weight, candidate) in scored.scores.iter_mut().zip(&*scored.moves) {
        let tilt = (u32::from(candidate.code()).wrapping_mul(multiplier) >> 24) as i32;
        *weight = exp((*weight - best) * sharpness + tilt as f32 * (TILT / 256.0));
    }
}

/// A weight that at least `count` moves reach, and with luck few more: the `count`-th
/// largest of the maxima of 16 interleaved lists. That spares sorting most moves.
#[inline(always)]
fn least_weight(weights: &[f32], count: usize) -> f32 {
    let mut maxima = [0.0; LANES];
    for chunk in weights.as_chunks::<LANES>().0 {
        for (most, &weight) in maxima.iter_mut().zip(chunk) {
            *most = if weight > *most { weight } else { *most };
        }
    }
    let mut least = 0.0;
    for weight in maxima {
        let reaching = maxima.iter().filter(|&&other| other >= weight).count();
        least = if reaching >= count && weight > least { weight } else { least };
    }
    least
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
                let scored = ScoredMoves { moves: &mut moves.clone(), scores: &mut scores.clone() };
                Ranking::new().likeliest(scored, count, &Tuning::DEFAULT, 0).to_vec()
            };
            let whole = list(length.into());
            assert!(whole.is_sorted_by(|one, other| one.1 >= other.1));
            assert!((whole.iter().map(|entry| entry.1).sum::<f32>() - 1.0).abs() < 1e-4);
            assert_eq!(list(10), whole[..whole.len().min(10)]);
        }
    }
}
