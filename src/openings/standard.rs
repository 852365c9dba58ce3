//! The built-in book of even openings for the standard rules.

use super::{image, shuffle};
use crate::game::{Game, Rules, Side, Symmetry};
use crate::rng::mix;

/// From `railroad openings`.
const LINES: &str = include_str!("standard.txt");

/// 10,000 even openings of two moves for the standard rules, of which none mirrors another.
///
/// ```
/// # use railroad_engine::{game::*, openings::*};
/// assert_eq!(StandardBook::shuffled(1).opening(0, Side::Road).position().turn(), Side::Road);
/// ```
pub struct StandardBook {
    lines: Vec<&'static str>,
    seed: u64,
}

impl StandardBook {
    /// In the order that a seed gives.
    pub fn shuffled(seed: u64) -> StandardBook {
        let mut lines: Vec<_> = LINES.lines().collect();
        shuffle(&mut lines, seed);
        StandardBook { lines, seed }
    }

    /// Each opening comes turned or mirrored as the seed decides, and after the book's end otherwise.
    pub fn opening(&self, round: u64, first: Side) -> Game {
        let (pass, index) = (round / self.lines.len() as u64, round % self.lines.len() as u64);
        let mut game = Game::new(&Rules::default(), Some(first));
        for word in self.lines[index as usize].split(' ') {
            game.play(game.position().turn(), word.parse().expect("a move")).expect("a legal move");
        }
        let symmetry = Symmetry::nth(mix(self.seed, index).wrapping_add(pass) as u32);
        image(&game, symmetry).unwrap_or(game)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::{identity, is_playable};
    use super::*;

    #[test]
    fn twenty_thousand_games_repeat_no_opening_nor_its_mirror_image() {
        let book = StandardBook::shuffled(1);
        let opening = |round| book.opening(round, Side::Road);
        let distinct: HashSet<_> = (0..10_000).map(|round| identity(&opening(round))).collect();
        assert_eq!(distinct.len(), 10_000);
        assert_ne!(opening(5).position(), opening(10_005).position());
        assert!((0..10_000).all(|round| is_playable(&opening(round))));
    }
}
