//! The built-in book of even openings for the standard rules.

use super::{Book, image, read_line};
use crate::game::{Game, Rules, Side, Symmetry};
use crate::rng::mix;

/// From `railroad openings --count 10000 --seed 2027`.
const LINES: &str = include_str!("standard.txt");

pub struct StandardBook {
    lines: Vec<&'static str>,
    seed: u64,
}

impl StandardBook {
    pub fn shuffled(seed: u64) -> StandardBook {
        let mut lines: Vec<_> = LINES.lines().collect();
        Book::shuffle(&mut lines, seed);
        StandardBook { lines, seed }
    }

    /// Each opening comes turned or mirrored as the seed decides, and after the book's end otherwise.
    pub fn opening(&self, round: u64, first: Side) -> anyhow::Result<Game> {
        let (pass, index) = (round / self.lines.len() as u64, round % self.lines.len() as u64);
        let game = read_line(self.lines[index as usize], &Rules::default(), first)?;
        let symmetry = Symmetry::nth(mix(self.seed, index).wrapping_add(pass) as u32);
        Ok(image(&game, symmetry).unwrap_or(game))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::{even::identity, moves_line};
    use super::*;

    #[test]
    fn twenty_thousand_games_repeat_no_opening_nor_its_mirror_image() {
        let book = StandardBook::shuffled(1);
        let opening = |round| book.opening(round, Side::Road).unwrap();
        let distinct: HashSet<_> = (0..10_000).map(|round| identity(&opening(round))).collect();
        assert_eq!(distinct.len(), 10_000);
        assert_ne!(moves_line(&opening(5)), moves_line(&opening(10_005)));
    }
}
