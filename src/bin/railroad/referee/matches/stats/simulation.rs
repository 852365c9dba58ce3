//! Games by chance, between engines whose strength is known.

use std::collections::HashMap;

use super::score::{Sample, elo, expected_score};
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

/// How the games of a simulated match end.
#[derive(Clone, Copy, Debug)]
pub enum Games {
    /// As [`play_pair`] has them.
    Usual,
    /// By chance, each on its own, and never in a draw.
    Decisive,
    /// The weaker engine gets most of its points from draws.
    Drawish,
    /// Both games of a pair end alike.
    Twinned,
}

impl Games {
    pub const ALL: [Games; 4] = [Games::Usual, Games::Decisive, Games::Drawish, Games::Twinned];

    /// `score` is at least a half.
    pub fn sample(self, score: f64, pairs: usize, rng: &mut Rng) -> Sample {
        let game = |draw_share: f64, rng: &mut Rng| match chance(rng) / (1.0 - score) {
            luck if luck < 1.0 - draw_share => 0,
            luck if luck < 1.0 + draw_share => 1,
            _ => 2,
        };
        let mut sample = Sample::default();
        for _ in 0..pairs {
            sample.pairs.0[match self {
                Games::Usual => play_pair(elo(score), rng).iter().sum(),
                Games::Decisive => game(0.0, rng) + game(0.0, rng),
                Games::Drawish => game(0.4, rng) + game(0.4, rng),
                Games::Twinned => 2 * game(0.0, rng),
            }] += 1;
        }
        sample
    }
}

/// Pairs, true scores, and kinds of games.
pub fn grid() -> impl Iterator<Item = (usize, f64, Games)> {
    let scores = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.97, 0.99, 0.995];
    let of_length = move |pairs| {
        scores.into_iter().flat_map(move |score| Games::ALL.map(|kind| (pairs, score, kind)))
    };
    [2, 3, 5, 10, 20, 50, 200, 1000].into_iter().flat_map(of_length)
}

/// The share of some thousand matches for which `covers` holds.
pub fn coverage(
    pairs: usize,
    rng: &mut Rng,
    draw: impl Fn(&mut Rng) -> Sample,
    covers: impl Fn(Sample) -> bool,
) -> f64 {
    let runs = if pairs < 1000 { 4000 } else { 2500 };
    // Short matches end in few ways.
    let mut known = HashMap::new();
    let is_covered = |_: &u32| {
        let sample = draw(rng);
        *known.entry(sample.pairs.0).or_insert_with(|| covers(sample))
    };
    (0..runs).filter(is_covered).count() as f64 / f64::from(runs)
}
