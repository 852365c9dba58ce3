//! What an analysis asks for beyond the best move.

use crate::game::{Move, Position, Side};
use crate::rng::mix;

/// Which moves a search must look at, and which it must not. The default asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub restrictions: Vec<Restriction>,
    /// At least this many of the root's moves get a value, the likeliest first.
    pub min_moves: usize,
}

impl Focus {
    /// Whether the restrictions leave the side to move any of its legal moves.
    pub fn leaves_a_move(&self, position: &Position) -> bool {
        let scope = Scope::new(position, self);
        position.legal_moves().any(|next| scope.permits(position.turn(), 0, next))
    }
}

/// Leela Zero's `allow` or `avoid`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restriction {
    pub kind: RestrictionKind,
    pub side: Side,
    pub moves: Vec<Move>,
    /// It holds for this many moves of both sides, so 1 is for the root's move alone.
    pub plies: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestrictionKind {
    /// The side plays only these moves, or those of another `Allow`.
    Allow,
    Avoid,
}

/// A [`Focus`] on one root, in the form that a search needs.
pub struct Scope {
    pub root: Position,
    pub min_moves: usize,
    /// With their moves sorted by code.
    restrictions: Vec<Restriction>,
    /// The nodes that are fewer moves than this from the root have values that only hold
    /// under the restrictions. They get keys of their own, from `salt`.
    restricted_plies: usize,
    salt: u64,
}

impl Scope {
    pub fn new(root: &Position, focus: &Focus) -> Scope {
        let mut restrictions = focus.restrictions.clone();
        let mut salt = root.key();
        for restriction in &mut restrictions {
            restriction.moves.sort_unstable_by_key(|named| named.code());
            let Restriction { kind, side, moves, plies } = &*restriction;
            let head = [*kind as u64, *side as u64, u64::from(*plies), moves.len() as u64];
            let codes = moves.iter().map(|named| u64::from(named.code()));
            salt = head.into_iter().chain(codes).fold(salt, mix);
        }
        let plies = restrictions.iter().map(|restriction| restriction.plies as usize);
        let restricted_plies = plies.max().unwrap_or(0);
        Scope { root: *root, min_moves: focus.min_moves, restrictions, restricted_plies, salt }
    }

    /// Whether a restriction may bear on the moves from this ply on.
    #[inline(always)]
    pub fn is_restricted(&self, ply: usize) -> bool {
        ply < self.restricted_plies
    }

    /// The key of the node of a position that is `ply` moves from the root.
    #[inline(always)]
    pub fn key(&self, position: &Position, ply: usize) -> u64 {
        // Visits that `min_moves` forces would spoil the root's mean for other searches.
        if self.is_restricted(ply) || ply == 0 && self.min_moves > 1 {
            mix(mix(self.salt, ply as u64), position.key())
        } else {
            position.key()
        }
    }

    pub fn permits(&self, side: Side, ply: usize, next: Move) -> bool {
        let mut allowed = None;
        for restriction in &self.restrictions {
            if restriction.side != side || ply >= restriction.plies as usize {
                continue;
            }
            let moves = &restriction.moves;
            let is_named = moves.binary_search_by_key(&next.code(), |named| named.code()).is_ok();
            match restriction.kind {
                RestrictionKind::Avoid if is_named => return false,
                RestrictionKind::Avoid => {}
                RestrictionKind::Allow => allowed = allowed.max(Some(is_named)),
            }
        }
        allowed.unwrap_or(true)
    }
}
