//! The loops that lack two or three tiles, for people to look at.

use std::cmp::Reverse;

use super::routes::{Routes, shade};
use super::threats::Prize;
use crate::game::{Bitboard, Cell, Direction, Effect, Position, Side};

/// More would hide the board.
const MOST_PLANS: usize = 3;

/// A loop that a side could close if its opponent let it, and if its hand has tiles that fit.
/// [`plans`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The fewest that it takes: two or three.
    pub tiles: usize,
    /// The empty cells that its line must run through.
    pub needs: Vec<Cell>,
    /// What it would win.
    pub effect: Effect,
}

/// A side's best few plans, the most valuable first. Each adds to one of its tiles.
///
/// ```
/// use railroad_engine::game::{Position, Side};
///
/// let position: Position =
///     "rr1 turn=rail rail_board=a3w-b3e rail_hand=26,36 road_board=a1n-b1e road_hand=36".parse()?;
/// let best = &railroad_engine::session::plans(&position, Side::Rail)[0];
/// assert_eq!((best.tiles, best.effect.points()), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn plans(position: &Position, side: Side) -> Vec<Plan> {
    let mut routes = Routes::new();
    routes.trace(position, side);
    let (prize, board) = (Prize::new(position, side), position.geometry().cells);
    let route = |from: Cell| {
        let cells = std::iter::successors(Some(from), |&cell| Some(routes.parent[cell]));
        cells
            .take_while(|&cell| board.contains(cell))
            .fold(Bitboard::EMPTY, |all, cell| all | Bitboard::of(cell))
    };
    let mut loops = Vec::new();
    for direction in Direction::ALL {
        for cell in (routes.spare_steps[direction as usize] & routes.reached).cells() {
            let other = cell.step(direction);
            if board.contains(other) && !routes.reached.contains(other) {
                continue;
            }
            let line = route(cell) | route(other);
            let needs = line & routes.usable;
            let tiles = needs.components().map(|run| run.count().div_ceil(2) as usize).sum();
            let won = prize
                .cells(routes.shadow[cell] ^ routes.shadow[other] ^ shade(cell, direction))
                & !needs;
            let is_possible = (2..=position.hand(side).len().min(3)).contains(&tiles);
            if is_possible && line != needs && !won.is_empty() {
                loops.push((tiles, needs, won));
            }
        }
    }
    loops.sort_by_key(|&(tiles, _, won)| (Reverse(prize.worth(won)), tiles));
    let mut chosen: Vec<(usize, Bitboard, Bitboard)> = Vec::new();
    for (tiles, needs, won) in loops {
        // A smaller loop round much the same cells is news only if it is quicker.
        let repeats = |&(others, _, other): &(usize, _, Bitboard)| {
            others <= tiles && 2 * (won & other).count() > won.count()
        };
        if chosen.len() < MOST_PLANS && !chosen.iter().any(repeats) {
            chosen.push((tiles, needs, won));
        }
    }
    let describe = |(tiles, needs, won): (usize, Bitboard, Bitboard)| {
        let captures =
            position.placements(!side).filter(|tile| won.contains(tile.cells()[0])).collect();
        Plan {
            tiles,
            needs: needs.cells().collect(),
            effect: Effect { captures, encloses: won.cells().collect() },
        }
    };
    chosen.into_iter().map(describe).collect()
}
