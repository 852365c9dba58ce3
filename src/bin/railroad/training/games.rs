//! A round's games, for the leader of a run and for its workers alike.

use std::time::Duration;

use railroad_engine::train::{Examples, SelfPlay};
use rayon::prelude::*;

use super::folder::{BEST, EXAMPLES, Folder, VALIDATION};
use super::for_a_while;
use crate::rng::{Rng, mix};
use crate::session::Weights;
use crate::storage::read_weights;

/// With [`super::run::FITTING_TIME`] and a part of a match, well under the minute that a kill may cost.
const PLAYING_TIME: Duration = Duration::from_secs(15);
/// One game in so many is kept for validation.
const HELD_OUT: u64 = 40;
/// The earlier weights that a round's games may meet.
const OPPONENTS: usize = 2;

pub struct Games {
    /// Who plays in place of the best weights.
    pub teacher: Option<Weights>,
    pub playouts: u32,
    pub most: Option<u64>,
}

impl Games {
    /// Hands in the examples, and gives the number of games.
    pub fn play_into(&self, folder: &Folder) -> anyhow::Result<usize> {
        let mut rng = Rng::seeded_or_fresh(None);
        let best = || read_weights(&folder.file(BEST), Weights::from_bytes);
        let weights = self.teacher.clone().map_or_else(best, Ok)?;
        let mut generations = folder.generations()?;
        crate::openings::shuffle(&mut generations, rng.next_u64());
        let read =
            |&generation: &u64| read_weights(&folder.weights_file(generation), Weights::from_bytes);
        let earlier =
            generations.iter().take(OPPONENTS).map(read).collect::<anyhow::Result<Vec<_>>>()?;

        let seed = rng.next_u64();
        let player = || SelfPlay::new(&weights, &earlier, self.playouts);
        let games: Vec<_> = for_a_while(PLAYING_TIME, 0..self.most.unwrap_or(u64::MAX))
            .map_init(player, |player, number| (number, player.play(mix(seed, number))))
            .collect();
        for kind in [EXAMPLES, VALIDATION] {
            // Not the first, so that a round of one game has something to fit.
            let is_of_kind = |game: &&(u64, _)| (game.0 % HELD_OUT == 1) == (kind == VALIDATION);
            let records: Vec<_> =
                games.iter().filter(is_of_kind).flat_map(|game| &game.1).copied().collect();
            if !records.is_empty() {
                folder.hand_in(kind, &Examples::new(&records))?;
            }
        }
        Ok(games.len())
    }
}
