//! The match that new weights must win before they are called the best. It is played a little each round.

use std::time::Duration;

use railroad_engine::train::play_pair;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{for_a_while, player};
use crate::game::{Position, Rules, Side};
use crate::openings::StandardBook;
use crate::rng::{Rng, mix};
use crate::session::Weights;

/// One pair in so many starts from the empty board, where copying counts. The rest have even openings.
const FROM_EMPTY_BOARD: u32 = 8;

/// A match that is under way.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Gate {
    seed: u64,
    pub pairs: u32,
    /// Those of the new weights.
    half_points: u64,
}

impl Gate {
    pub fn new() -> Gate {
        Gate { seed: Rng::seeded_or_fresh(None).next_u64(), pairs: 0, half_points: 0 }
    }

    /// Plays on for about so long, up to so many pairs in all. The new weights come first.
    pub fn play(&mut self, weights: [Weights; 2], playouts: u32, time: Duration, pairs: u32) {
        let [new, best] = weights.map(|weights| {
            let mut options = player(weights);
            options.playouts = Some(playouts.into());
            options
        });
        let book = StandardBook::shuffled(self.seed);
        let play = |pair: u32| {
            let start = match pair % FROM_EMPTY_BOARD {
                1 => Position::new(&Rules::default(), Side::Rail),
                _ => *book.opening(pair.into(), Side::Rail).position(),
            };
            u64::from(play_pair([&new, &best], &start, mix(self.seed, pair.into())))
        };
        let results: Vec<_> = for_a_while(time, self.pairs..pairs).map(play).collect();
        self.pairs += results.len() as u32;
        self.half_points += results.iter().sum::<u64>();
    }

    /// That of the new weights, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.half_points as f64 / f64::from(self.pairs) / 4.0
    }
}
