//! The bot: it chooses moves, and does no input or output.

mod clock;
mod mcts;

use std::time::{Duration, Instant};

pub use clock::{Clock, TimeControl};

use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};
use crate::rng::Rng;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub level: Option<u8>,
    pub extra_threads: usize,
    pub move_time: Option<Duration>,
    pub playouts: Option<u64>,
}

pub struct Bot {
    pub settings: Settings,
    rng: Rng,
}

impl Bot {
    pub fn new(settings: Settings, seed: Option<u64>) -> Bot {
        Bot { settings, rng: Rng::seeded_or_fresh(seed) }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    pub fn choose(&mut self, position: &Position, clock: &Clock) -> Move {
        let Settings { level, extra_threads, move_time, playouts } = self.settings;
        let Some(random) = position.random_placement(&mut self.rng) else { return Move::Pass };
        let playouts = match level {
            Some(1) => return Move::Place(random),
            Some(2) => return mcts::ranked_moves(position, &mut self.rng)[0],
            _ => playouts.or(level.map(|level| 2 << (2 * level))),
        };
        let limits = [move_time, clock.allowance(position, Duration::from_millis(20))];
        let time = limits
            .into_iter()
            .flatten()
            .min()
            .or(playouts.is_none().then_some(Duration::from_secs(1)));
        let deadline = time.map(|time| Instant::now() + time);
        let share = playouts.unwrap_or(u64::from(u32::MAX)).div_ceil(extra_threads as u64 + 1);
        let search = |seed| {
            with_best_cpu!(|cpu| mcts::search(cpu, position, share, deadline, &mut Rng::new(seed)))
        };
        let seed = self.rng.next_u64();
        // Each thread grows its own tree, and their visits are added up.
        let mut visits: Vec<(Move, u32)> = std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..=extra_threads as u64)
                .map(|index| scope.spawn(move || search(seed ^ index)))
                .collect();
            let own = search(seed);
            helpers
                .into_iter()
                .flat_map(|helper| helper.join().unwrap_or_default())
                .chain(own)
                .collect()
        });
        visits.sort_by_key(|entry| entry.0.code());
        let totals = visits.chunk_by(|one, other| one.0 == other.0);
        let best =
            totals.max_by_key(|same| same.iter().map(|entry| u64::from(entry.1)).sum::<u64>());
        best.map_or(Move::Place(random), |same| same[0].0)
    }
}
