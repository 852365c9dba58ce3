//! Uniformly random moves and games, without listing the moves.

use super::{Move, Placement, Position};
use crate::cpu::{Cpu, Portable};
use crate::rng::Rng;

/// Over half of all guesses connect, so this many misses in a row mostly mean
/// that few placements are legal, and counting them is then the cheaper way.
const GUESSES: u32 = 12;

impl Position {
    /// A placement of the side to move, each legal one as likely as any other.
    pub(crate) fn random_placement(&self, rng: &mut Rng) -> Option<Placement> {
        self.draw(Portable, rng).map(|(placement, _)| placement)
    }

    /// A random placement, or a pass if there is none.
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        self.random_placement(rng).map_or(Move::Pass, Move::Place)
    }

    /// A random placement, with the pointing window that placing it needs.
    ///
    /// It guesses an open slot and a way to lay a tile, and keeps the guess if
    /// it connects. Every legal placement is one such pair, so none is favoured.
    #[inline(always)]
    fn draw(&self, cpu: impl Cpu, rng: &mut Rng) -> Option<(Placement, u64)> {
        let side = self.turn();
        let (slots, held) = (self.open_slots(side), self.hand(side).patterns());
        let counts = slots.running_counts();
        if counts[4] == 0 || held.is_empty() {
            return None;
        }
        for _ in 0..GUESSES {
            let (slot, pattern) = rng.two_below(counts[4], held.count());
            let guess = Placement::at(slots.nth(cpu, &counts, slot), held.nth(cpu, pattern));
            let pointing = self.pointing_window(guess.slot());
            if self.connects(side, guess, pointing) {
                return Some((guess, pointing));
            }
        }
        self.draw_by_counting(cpu, rng)
    }

    #[inline(always)]
    fn draw_by_counting(&self, cpu: impl Cpu, rng: &mut Rng) -> Option<(Placement, u64)> {
        let side = self.turn();
        let mut rank = rng.below(self.count_placements(side));
        for slot in self.open_slots(side).iter() {
            let fitting = self.fitting(side, slot);
            if rank < fitting.count() {
                return Some((
                    Placement::at(slot, fitting.nth(cpu, rank)),
                    self.pointing_window(slot),
                ));
            }
            rank -= fitting.count();
        }
        None
    }

    /// Plays random moves to the end of the game, and counts them.
    #[inline(always)]
    pub(crate) fn play_out(&mut self, cpu: impl Cpu, rng: &mut Rng) -> u32 {
        let (mut moves, mut passed) = (0, false);
        loop {
            match self.draw(cpu, rng) {
                Some((placement, pointing)) => {
                    // A pass is a move only if the game goes on after it.
                    moves += 1 + u32::from(passed);
                    passed = false;
                    self.place(placement, pointing);
                }
                None if passed => return moves,
                None => passed = true,
            }
            self.end_turn();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::game::{Rules, Side};

    #[test]
    fn every_legal_placement_is_equally_likely() {
        const DRAWS_EACH: usize = 200;
        let mut rng = Rng::new(5);
        let mut position = Position::new(&Rules::default(), Side::Rail);
        while let Some(next) = position.random_placement(&mut rng) {
            let legal = position.legal_placements(position.turn());
            let mut seen: HashMap<_, _> = legal.map(|placement| (placement, 0.0)).collect();
            for _ in 0..DRAWS_EACH * seen.len() {
                let drawn = position.random_placement(&mut rng).unwrap();
                *seen.get_mut(&drawn).expect("a legal placement") += 1.0;
            }
            let (expected, freedom) = (DRAWS_EACH as f64, seen.len() as f64);
            let chi_squared: f64 = seen.values().map(|n| (n - expected).powi(2) / expected).sum();
            assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{position:?}");
            position.play_unchecked(Move::Place(next));
        }
    }
}
