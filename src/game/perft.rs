//! Counting move sequences, to compare one implementation of the rules with another.

use super::Position;
use crate::cpu::{Cpu, with_best_cpu};
use crate::rng::Rng;

impl Position {
    /// The number of sequences of exactly `depth` moves. A forced pass is a
    /// move, and a finished game has none.
    ///
    /// ```
    /// use railroad_engine::game::{Position, Side};
    ///
    /// let position = Position::new(&"size=3".parse()?, Side::Rail);
    /// assert_eq!(position.perft(2), 162_712);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_within(depth, u64::MAX).unwrap_or(u64::MAX)
    }

    /// As [`Position::perft`], or `None` if it would visit more than `limit` positions.
    pub fn perft_within(&self, depth: u32, mut limit: u64) -> Option<u64> {
        // The estimate refuses at once what the exact budget would after a long run.
        if self.estimated_visits(depth) > limit as f64 {
            return None;
        }
        with_best_cpu!(|cpu| self.count_sequences(cpu, depth, &mut limit))
    }

    fn count_sequences(&self, cpu: impl Cpu, depth: u32, budget: &mut u64) -> Option<u64> {
        *budget = budget.checked_sub(1)?;
        cpu.run(
            #[inline(always)]
            || match depth {
                0 => Some(1),
                1 => Some(match self.count_placements(self.turn()) {
                    0 => u64::from(self.must_pass()),
                    count => u64::from(count),
                }),
                _ => self
                    .legal_moves()
                    .map(|next| self.after(next).count_sequences(cpu, depth - 1, budget))
                    .sum(),
            },
        )
    }

    /// Knuth's estimate of a tree's size, from the branching along random paths.
    fn estimated_visits(&self, depth: u32) -> f64 {
        const PATHS: u32 = 64;
        let (mut rng, mut total) = (Rng::new(0), 0.0);
        for _ in 0..PATHS {
            let (mut position, mut width) = (*self, 1.0);
            for _ in 1..depth {
                if position.is_over() {
                    break;
                }
                width *= f64::from(position.count_placements(position.turn()).max(1));
                total += width;
                position.play_unchecked(position.random_move(&mut rng));
            }
        }
        total / f64::from(PATHS)
    }
}
