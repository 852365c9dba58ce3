//! Games by chance, between engines whose strength is known.

use super::score::expected_score;
use crate::rng::Rng;

const DRAW_RATE: f64 = 0.1;

pub fn chance(rng: &mut Rng) -> f64 {
    f64::from(rng.below(1 << 30)) / f64::from(1 << 30)
}

/// The half points of the first engine in a pair of games, from an opening that favours one
/// colour. Their mean is what this Elo difference predicts.
pub fn play_pair(difference: f64, rng: &mut Rng) -> [usize; 2] {
    let score = expected_score(difference);
    // Draws and the opening's bias shrink where a lopsided score leaves no room for them.
    let room = (4.0 * score.min(1.0 - score)).min(1.0);
    [0.15, -0.15].map(|advantage| match chance(rng) {
        luck if luck < DRAW_RATE * room => 1,
        luck if luck < score + (advantage + DRAW_RATE / 2.0) * room => 2,
        _ => 0,
    })
}
