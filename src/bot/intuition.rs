//! Ways to choose a move without a search.

use std::collections::HashSet;

use super::eval::Evaluator;
use crate::game::{Move, Placement, Position, Slot};
use crate::rng::Rng;

/// The best lead after one move.
pub fn greedy(position: &Position, moves: &[Move], rng: &mut Rng) -> Option<Move> {
    let rank = |next: &Move| (position.after(*next).lead(position.turn()), rng.next_u64());
    moves.iter().copied().max_by_key(rank)
}

/// A player who looks at one part of the board, and plays there what the policy likes. Its
/// moves make sense where they are, and it overlooks what goes on elsewhere, as people do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intuition {
    /// The share of the places for a tile that it sees: those nearest to a random one.
    pub attention: f32,
    /// The power to which the policy's probabilities are raised; 0 draws blindly.
    pub sharpness: f32,
}

impl Intuition {
    /// One of some legal placements, of which there must be any.
    pub fn choose(
        self,
        position: &Position,
        mut moves: Vec<Move>,
        evaluator: &mut Evaluator,
        rng: &mut Rng,
    ) -> Option<Move> {
        let seen = self.slots_seen(&moves, rng);
        moves.retain(|next| next.placement().is_some_and(|tile| seen.contains(&tile.slot())));
        let moves: HashSet<_> = moves.into_iter().collect();
        let mut scored = evaluator.score_moves(position);
        scored.retain(|next| moves.contains(&next));
        scored.draw(self.sharpness, rng)
    }

    fn slots_seen(self, moves: &[Move], rng: &mut Rng) -> Vec<Slot> {
        let mut slots: Vec<_> =
            moves.iter().filter_map(|next| next.placement()).map(Placement::slot).collect();
        let gaze = slots[rng.below(slots.len() as u32) as usize];
        slots.dedup();
        slots.sort_by_key(|&slot| squared_distance(slot, gaze));
        // Rounded at random, so that a little more attention always helps a little.
        let others = self.attention * slots.len() as f32 + rng.fraction();
        slots.truncate(1 + others as usize);
        slots
    }
}

/// Between the slots' centres, in half cells.
fn squared_distance(one: Slot, other: Slot) -> u32 {
    let centre = |slot: Slot| {
        let [anchor, second] = slot.cells();
        [anchor.column() + second.column(), anchor.row() + second.row()]
    };
    let axes = centre(one).into_iter().zip(centre(other));
    axes.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
