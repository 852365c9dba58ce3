//! Variety at the start of a game, at no cost in strength that a match can see.

use super::search::Report;
use super::{Bot, Focus, MoveAnalysis, Symmetries, Task};
use crate::game::{Move, Placement, Position, Side};
use crate::rng::Rng;

/// Moves are varied while at most this many tiles lie on the board,
const OPENING_TILES: u32 = 9;
/// and sidelines are tried while at most this many do.
const SIDELINE_TILES: u32 = 5;
/// With fewer empty cells the game is too short to make up for a move that is only nearly the best.
const ROOM_FOR_VARIETY: u32 = 25;
/// A sideline is on one of so many likeliest pairs of cells.
const SIDELINES: usize = 6;
/// A move is as good as the best if its utility is this near, which is 1% of a game,
const UTILITY_TOLERANCE: f32 = 0.02;
/// and if it had one visit for every so many of the best, so that its utility can be trusted.
const VISIT_RATIO: u32 = 8;
/// Only a player with this utility tries a sideline, since in an even game a match sees its cost.
const FAR_AHEAD: f32 = 0.5;
/// It may spend this share of its utility on it.
const SPARE_UTILITY: f32 = 0.22;
/// The most moves that [`vary`] looks at.
const CHOICES: usize = 32;

fn tiles(position: &Position) -> u32 {
    (position.covered(Side::Rail) | position.covered(Side::Road)).count() / 2
}

fn has_room(position: &Position) -> bool {
    let size = position.size();
    u32::from(size.width() * size.height()) - 2 * tiles(position) >= ROOM_FOR_VARIETY
}

pub fn is_opening(position: &Position) -> bool {
    tiles(position) <= OPENING_TILES
}

/// Whether a sideline is worth its time, and the planner's first moves should differ.
pub fn is_early(position: &Position) -> bool {
    tiles(position) <= SIDELINE_TILES
}

impl Bot {
    /// The best move on cells that are drawn from the likeliest. A search keeps to one or two pairs
    /// of cells, and would never learn that others are as good. It takes a quarter of the limits.
    pub(super) fn sideline(
        &mut self,
        position: &Position,
        task: &mut Task,
    ) -> Option<MoveAnalysis> {
        let evaluator = self.searcher(false).evaluator();
        if !has_room(position) || evaluator.forecast_without_copying(position).utility() < FAR_AHEAD
        {
            return None;
        }
        let ranked = evaluator.score_moves(position).ranked();
        let tiles = ranked.iter().filter_map(|(next, _)| next.placement());
        let symmetries = Symmetries::of(position);
        let is_on = |slot, tile: Placement| {
            let mut images = symmetries.iter().map(|way| symmetries.image(way, Move::Place(tile)));
            images.any(|image| image.placement().is_some_and(|image| image.slot() == slot))
        };
        let mut slots = Vec::new();
        for tile in tiles.clone() {
            if slots.len() < SIDELINES && !slots.iter().any(|&slot| is_on(slot, tile)) {
                slots.push(tile.slot());
            }
        }
        let slot = *slots.get(task.rng.below(slots.len().max(1) as u32) as usize)?;
        let moves = tiles.filter(|tile| tile.slot() == slot).map(Move::Place);
        let focus = Focus::only(position, moves.collect());
        self.grow(position, &focus, None, task, 1).moves(1).pop()
    }
}

/// The sideline, or else one of the search's moves, that is about as good as its best. It is turned
/// or mirrored in any way that leaves the position as it is.
pub fn vary(
    position: &Position,
    report: &Report,
    sideline: Option<MoveAnalysis>,
    rng: &mut Rng,
) -> Option<MoveAnalysis> {
    let mut ranked = report.moves(if has_room(position) { CHOICES } else { 1 });
    let MoveAnalysis { visits, evaluation: best, .. } = *ranked.first()?;
    let is_within = |tolerance: f32, other: &MoveAnalysis| {
        other.evaluation.utility() >= best.utility() - tolerance
            && (other.evaluation == best || !other.evaluation.proved && !best.proved)
    };
    ranked.retain(|other| {
        other.visits >= visits / VISIT_RATIO && is_within(UTILITY_TOLERANCE, other)
    });
    let mut chosen = sideline
        .filter(|sideline| is_within(SPARE_UTILITY * best.utility(), sideline))
        .unwrap_or_else(|| ranked.swap_remove(rng.below(ranked.len() as u32) as usize));
    let symmetries = Symmetries::of(position);
    let symmetry = symmetries.iter().nth(rng.below(symmetries.iter().count() as u32) as usize)?;
    for next in chosen.line.iter_mut().chain([&mut chosen.played]) {
        *next = symmetries.image(symmetry, *next);
    }
    Some(chosen)
}
