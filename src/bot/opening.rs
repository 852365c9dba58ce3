//! Variety at the start of a game, at no cost in strength.

use super::{MoveAnalysis, Symmetries};
use crate::game::{Position, Side};
use crate::rng::Rng;

/// Moves are varied while at most this many tiles lie on the board.
const OPENING_TILES: u32 = 9;
/// A move is as good as the best if its utility is this near, which is 1% of a game,
const UTILITY_TOLERANCE: f32 = 0.02;
/// and if it had one visit for every so many of the best, so that its utility can be trusted.
const VISIT_RATIO: u32 = 8;
/// The most moves that [`vary`] has a use for.
pub const CHOICES: usize = 32;

pub fn is_opening(position: &Position) -> bool {
    (position.covered(Side::Rail) | position.covered(Side::Road)).count() <= 2 * OPENING_TILES
}

/// One of the moves that are about as good as the first, turned or mirrored in any
/// way that leaves the position as it is.
pub fn vary(
    position: &Position,
    mut ranked: Vec<MoveAnalysis>,
    rng: &mut Rng,
) -> Option<MoveAnalysis> {
    let MoveAnalysis { visits, evaluation: best, .. } = *ranked.first()?;
    ranked.retain(|other| {
        other.visits >= visits / VISIT_RATIO
            && other.evaluation.utility() >= best.utility() - UTILITY_TOLERANCE
            && (other.evaluation == best || !other.evaluation.proved && !best.proved)
    });
    let mut chosen = ranked.swap_remove(rng.below(ranked.len() as u32) as usize);
    let symmetries = Symmetries::of(position);
    let symmetry = symmetries.iter().nth(rng.below(symmetries.iter().count() as u32) as usize)?;
    for next in chosen.line.iter_mut().chain([&mut chosen.played]) {
        *next = symmetries.image(symmetry, *next);
    }
    Some(chosen)
}
