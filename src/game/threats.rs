//! What a side could win with one tile.

use std::cmp::Reverse;
use std::fmt;

use super::{Effect, Move, Placement, Position, Side};

/// A placement that captures or encloses. [`Position::threats`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Of all that do just this, the most valuable tile.
    pub tile: Placement,
    /// What it wins.
    pub effect: Effect,
}

/// Such as `c1s-c2w (4 points, 4 cells)`.
impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |number: usize, noun| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
        let (points, cells) = (self.effect.points() as usize, self.effect.encloses.len());
        write!(f, "{} ({}, {})", self.tile, count(points, "point"), count(cells, "cell"))
    }
}

impl Position {
    /// All that a side could win with one tile if it were its turn, each effect once. The most
    /// points captured come first, and then the most cells enclosed.
    ///
    /// ```
    /// use railroad_engine::game::{Position, Rules, Side};
    ///
    /// let mut position = Position::new(&Rules::default(), Side::Rail);
    /// for text in ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n"] {
    ///     position.play(text.parse()?)?;
    /// }
    /// assert_eq!(position.threats(Side::Rail)[0].effect.points(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self, side: Side) -> Vec<Threat> {
        let before = if side == self.turn() { *self } else { self.after(Move::Pass) };
        // A tile closes nothing unless it meets its owner's lines or the rim twice.
        let may_close = |tile: &Placement| {
            (before.contacts(side, tile.slot()).index() & tile.pattern().index()).count_ones() > 1
        };
        let mut tiles = Vec::from_iter(before.legal_placements(side).filter(may_close));
        tiles.sort_by_key(|tile| Reverse(tile.tile().value()));
        let mut threats: Vec<Threat> = Vec::new();
        for tile in tiles {
            let effect = before.effect_of(Move::Place(tile));
            if effect != Effect::default() && threats.iter().all(|known| known.effect != effect) {
                threats.push(Threat { tile, effect });
            }
        }
        threats
            .sort_by_key(|Threat { effect, .. }| Reverse((effect.points(), effect.encloses.len())));
        threats
    }
}
