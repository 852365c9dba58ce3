//! What an analysis asks for beyond the best move.

use crate::bot::Symmetries;
use crate::game::{Move, Position, Side};
use crate::rng::mix;

/// Which moves a search must look at, and which it must not. The default asks for nothing.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::session::*;
///
/// let moves = vec!["a3w-b3e".parse()?, "e5w-f5e".parse()?];
/// let only = Restriction { kind: RestrictionKind::Allow, side: Side::Rail, moves, plies: 1 };
/// let focus = Focus { restrictions: vec![only], min_moves: 2, max_moves: None };
/// let request = SearchRequest::for_analysis().limits(Limits::playouts(10)).focus(focus);
/// assert_eq!(Session::new(None).search(request)?.moves.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The moves that are ruled out.
    pub restrictions: Vec<Restriction>,
    /// At least this many moves get a value whatever the limits, the likeliest first.
    pub min_moves: usize,
    /// At most this many are reported. With one, the search ends once that is proved best.
    pub max_moves: Option<usize>,
}

impl Focus {
    /// Leaves the side to move only these moves, for one move.
    pub(crate) fn only(position: &Position, moves: Vec<Move>) -> Focus {
        let kind = RestrictionKind::Allow;
        let restrictions = vec![Restriction { kind, side: position.turn(), moves, plies: 1 }];
        Focus { restrictions, ..Focus::default() }
    }

    /// The legal moves that the restrictions leave the side to move.
    pub fn permitted_moves(&self, position: &Position) -> Vec<Move> {
        let scope = Scope::new(position, self);
        position.legal_moves().filter(|&next| scope.permits(position.turn(), 0, next)).collect()
    }
}

/// Leela Zero's `allow` or `avoid`.
///
/// ```
/// # use railroad_engine::{game::*, session::*};
/// let moves = vec!["a3w-b3e".parse().unwrap()];
/// let rule = Restriction { kind: RestrictionKind::Avoid, side: Side::Rail, moves, plies: 1 };
/// let focus = Focus { restrictions: vec![rule], ..Focus::default() };
/// assert_eq!(focus.permitted_moves(Session::new(None).position()).len(), 7739);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restriction {
    /// What it says of its moves.
    pub kind: RestrictionKind,
    /// The player whom it binds.
    pub side: Side,
    /// The moves that it names.
    pub moves: Vec<Move>,
    /// It holds for this many moves of both sides, so 1 is for the next move alone.
    pub plies: u32,
}

/// What a [`Restriction`] says of its moves. [`Focus`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestrictionKind {
    /// The side plays only these moves, or those of another `Allow`.
    Allow,
    /// The side does not play these.
    Avoid,
}

/// A [`Focus`] on one root, in the form that a search needs.
pub struct Scope {
    pub root: Position,
    pub min_moves: usize,
    pub max_moves: usize,
    /// Whether the root has too few moves for `min_moves` unless their mirror images count.
    pub lists_images: bool,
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
        let symmetries = Symmetries::of(root);
        let distinct = root.legal_moves().filter(|&next| symmetries.is_first_image(next));
        let lists_images =
            focus.min_moves > 1 && distinct.take(focus.min_moves).count() < focus.min_moves;
        let mut salt = mix(root.key(), lists_images.into());
        for restriction in &mut restrictions {
            restriction.moves.sort_unstable_by_key(|named| named.code());
            let Restriction { kind, side, moves, plies } = &*restriction;
            let head = [*kind as u64, *side as u64, u64::from(*plies), moves.len() as u64];
            let codes = moves.iter().map(|named| u64::from(named.code()));
            salt = head.into_iter().chain(codes).fold(salt, mix);
        }
        let plies = restrictions.iter().map(|restriction| restriction.plies as usize);
        let restricted_plies = plies.max().unwrap_or(0);
        let (min_moves, max_moves) = (focus.min_moves, focus.max_moves.unwrap_or(usize::MAX));
        Scope {
            root: *root,
            min_moves,
            max_moves,
            lists_images,
            restrictions,
            restricted_plies,
            salt,
        }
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
