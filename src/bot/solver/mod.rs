//! The exact endgame solver.

mod alpha_beta;
mod packing;
mod proof;
pub mod sealed;
mod settled;
mod table;

use proof::Prover;
pub use sealed::SealedEndings;

use super::eval::Weights;
use crate::game::{Move, Position, Side};
use crate::rng::Rng;

/// Effort is counted in nodes of alpha-beta, each of which takes as long as this many of packing.
const PACKING_NODES_PER_NODE: u64 = 16;

/// The result of perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The final lead of the side to move.
    pub lead: i32,
    /// Best play to the end; only the first moves if time ran out while tracing it.
    pub line: Vec<Move>,
}

/// What is left of a proof that was cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SureMove {
    pub played: Move,
    /// The side to move ends with at least this lead after it.
    pub lead: i32,
}

/// A solution, or else the best that was proved on the way.
pub type Proof = Result<Solution, Option<SureMove>>;

/// What a proof may use. None of it bears on the result.
pub struct Means<'a> {
    /// They order the moves.
    pub weights: &'a Weights,
    pub table_bytes: usize,
    pub threads: usize,
}

/// It fails if `go_on` said no before the result and a first move were known. That gets
/// the nodes so far, several times a millisecond.
pub fn solve(position: &Position, means: Means, go_on: &mut dyn FnMut(u64) -> bool) -> Proof {
    if position.is_sealed() {
        const NODES_BETWEEN_CHECKS: u64 = 1024;
        let solution = sealed::solve(position, &mut |nodes| {
            !nodes.is_multiple_of(NODES_BETWEEN_CHECKS) || go_on(nodes / PACKING_NODES_PER_NODE)
        });
        return solution.ok_or(None);
    }
    let mut prover = Prover::new(means, go_on);
    prover.solve(position).ok_or_else(|| prover.sure_move(position))
}

/// The most points that a side can lay in its own territory, unless that takes long to prove.
pub fn best_packing(position: &Position, side: Side) -> Option<u32> {
    const MOST_NODES: u64 = 100_000;
    Some(packing::Territory::of(position, side).pack(&mut |nodes| nodes <= MOST_NODES)?.value)
}

/// The moves that are proved to win, if there are from one to `most_moves` of them and the proof
/// takes at most `most_nodes`. Nothing counts in a sealed ending, where the sides no longer meet.
#[cfg(feature = "train")]
pub fn few_winning_moves(
    position: &Position,
    most_moves: usize,
    most_nodes: u64,
) -> Option<Vec<Move>> {
    const TABLE_BYTES: usize = 16 << 20;
    if position.is_sealed() || estimated_nodes(position) > most_nodes as f64 {
        return None;
    }
    let means = Means { weights: &Weights::default(), table_bytes: TABLE_BYTES, threads: 1 };
    Prover::new(means, &mut |nodes| nodes <= most_nodes)
        .winning_moves(position, most_moves)
        .filter(|moves| !moves.is_empty())
}

/// About how many nodes solving takes. Either the shared cells run out first, or the tiles that fit.
pub fn estimated_nodes(position: &Position) -> f64 {
    (1u128 << bits_by_cells(position).min(bits_by_moves(position))) as f64
}

/// The median in the bot's own games: each shared cell that a tile can still cover makes it a little
/// more than twice as many, and each tile in hand at most four times.
fn bits_by_cells(position: &Position) -> u32 {
    let cells = (position.live_cells() & position.shared_cells()).count();
    let tiles = position.hand(Side::Rail).len() + position.hand(Side::Road).len();
    (8 * cells / 7).min(2 * tiles as u32)
}

/// Alpha-beta sees the square root of the tree, which ends where the position is sealed.
fn bits_by_moves(position: &Position) -> u32 {
    const PATHS: u32 = 4;
    let (mut rng, mut bits) = (Rng::new(0), 0);
    for _ in 0..PATHS {
        let mut position = *position;
        while !position.is_sealed() {
            // Twice the logarithm, in whole numbers so that all machines agree.
            bits += position.count_placements(position.turn()).max(1).pow(2).ilog2();
            position.play_unchecked(position.random_move(&mut rng));
        }
    }
    bits / (4 * PATHS)
}
