//! Two lines across the board, with the image of each between or beyond them:
//!
//! ```text
//!     .  o  X  o  X  .      X the planner's lines, o the copier's
//!     .  o  X  o  X  .
//!           |     |         The outer line is closed first. The inner one then
//!         inner  outer      encloses both of the copier's, which cannot answer.
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::{Bitboard, Cell, Direction, Pattern, PerCell, Placement, Position, Slot};
use crate::rng::Rng;

/// What a route pays for an empty cell,
const EMPTY_COST: u32 = 8;
/// and at most by chance for any cell, so that each draw gives other lines.
const CHANCE_COST: u32 = 10;

/// A tile that a line lacks.
#[derive(Clone, Copy)]
struct Gap {
    slot: Slot,
    /// The points that the tile needs.
    points: Pattern,
    is_inner: bool,
}

impl Gap {
    fn is_filled_by(&self, tile: Placement) -> bool {
        tile.slot() == self.slot && self.points.index() & !tile.pattern().index() == 0
    }
}

/// The tiles that both lines lack.
pub struct Lines(Vec<Gap>);

impl Lines {
    /// Of so many draws, those that lack the fewest tiles.
    pub fn shortest(position: &Position, draws: u32, rng: &mut Rng) -> Option<Lines> {
        (0..draws).filter_map(|_| Lines::draw(position, rng)).min_by_key(Lines::tiles_lacking)
    }

    /// `None` if chance gave lines that meet their images, or that tiles cannot cover.
    fn draw(position: &Position, rng: &mut Rng) -> Option<Lines> {
        let onward = Direction::ALL[rng.below(4) as usize];
        let board = position.geometry().cells;
        let inner = Route::draw(position, board, onward, rng)?;
        let barrier = position.half_turned(inner.cells);
        if barrier.meets(inner.cells) {
            return None;
        }
        let beyond = board & !barrier & !(board & !barrier).joined_to(inner.cells);
        let outer = Route::draw(position, beyond, onward, rng)?;
        let taken = inner.cells | outer.cells;
        let mut spare =
            position.free_cells(position.turn()) & !taken & !position.half_turned(taken);
        let mut lines = Lines(Vec::new());
        lines.add_gaps(position, &inner, true, &mut spare, rng)?;
        lines.add_gaps(position, &outer, false, &mut spare, rng)?;
        Some(lines)
    }

    /// Covers the route's empty cells two by two. One that is left over takes a `spare` neighbour.
    fn add_gaps(
        &mut self,
        position: &Position,
        route: &Route,
        is_inner: bool,
        spare: &mut Bitboard,
        rng: &mut Rng,
    ) -> Option<()> {
        let is_empty = |step: &Step| position.empty().contains(step.cell);
        let runs = route.steps.chunk_by(|one, other| is_empty(one) == is_empty(other));
        for run in runs.filter(|run| is_empty(&run[0])) {
            let (before, after) =
                run.split_at(2 * rng.below(run.len().div_ceil(2) as u32) as usize);
            for steps in before.chunks(2).chain(after.rchunks(2)) {
                let cell = steps[0].cell;
                let towards_other = if steps.len() == 2 {
                    steps[0].exits[1]
                } else {
                    let ways = Direction::ALL.into_iter();
                    let free = ways.filter(|&way| spare.contains(cell.step(way)));
                    free.max_by_key(|_| rng.next_u64())?
                };
                let slot = Slot::towards(cell, towards_other);
                *spare &= !slot.bitboard() & !position.half_turned(slot.bitboard());
                let bits = |step: &Step| step.exits.map(|way| slot.point_bit(step.cell, way));
                let points = Pattern::new(steps.iter().flat_map(bits).sum());
                self.0.push(Gap { slot, points, is_inner });
            }
        }
        Some(())
    }

    pub fn tiles_lacking(&self) -> usize {
        self.0.len()
    }

    pub fn is_filled_by(&self, tile: Placement) -> bool {
        self.0.iter().any(|gap| gap.is_filled_by(tile))
    }

    /// What they lack in the position that a tile and its image lead to, unless those spoil them.
    pub fn after(&self, tile: Placement, position: &Position) -> Option<Lines> {
        let gaps = Vec::from_iter(self.0.iter().copied().filter(|gap| !gap.is_filled_by(tile)));
        let has_room = |gap: &Gap| (gap.slot.bitboard() & !position.shared_cells()).is_empty();
        (gaps.iter().all(has_room) && gaps.iter().any(|gap| gap.is_inner)).then_some(Lines(gaps))
    }
}

/// A way from one side of the board to the opposite one, over empty cells and the mover's tracks.
struct Route {
    steps: Vec<Step>,
    cells: Bitboard,
}

struct Step {
    cell: Cell,
    /// Towards the step before, and the step after.
    exits: [Direction; 2],
}

impl Route {
    /// The cheapest one within some cells, by Dijkstra's algorithm on random costs.
    fn draw(
        position: &Position,
        within: Bitboard,
        onward: Direction,
        rng: &mut Rng,
    ) -> Option<Route> {
        let (side, board) = (position.turn(), position.geometry().cells);
        let exits = Direction::ALL.map(|way| {
            let tracks = (position.points(way) | position.spines(way)) & position.covered(side);
            (tracks | position.free_cells(side)) & within
        });
        let at_rim = |way: Direction| exits[way as usize] & !board.shift(way.opposite());
        let mut cost_of = |cell: Cell| {
            // Near the middle the two lines lie side by side, so that one can connect to the other's image.
            let off_centre = match onward {
                Direction::North | Direction::South => {
                    (2 * cell.column() + 1).abs_diff(position.size().width())
                }
                Direction::East | Direction::West => {
                    (2 * cell.row() + 1).abs_diff(position.size().height())
                }
            };
            let for_tile = EMPTY_COST + u32::from(off_centre) / 2;
            for_tile * u32::from(position.empty().contains(cell)) + rng.below(CHANCE_COST)
        };

        // A cell costs the same from every side, so the first way to it is the cheapest.
        let mut seen = at_rim(onward);
        let mut way_on = PerCell([onward; 128]);
        let mut queue =
            BinaryHeap::from_iter(seen.cells().map(|cell| Reverse((cost_of(cell), cell))));
        let mut cell = loop {
            let Reverse((cost, cell)) = queue.pop()?;
            if at_rim(onward.opposite()).contains(cell) {
                break cell;
            }
            for way in Direction::ALL.into_iter().filter(|&way| exits[way as usize].contains(cell))
            {
                let next = cell.step(way);
                if (exits[way.opposite() as usize] & !seen).contains(next) {
                    seen |= Bitboard::of(next);
                    way_on[next] = way.opposite();
                    queue.push(Reverse((cost + cost_of(next), next)));
                }
            }
        };

        let mut route = Route { steps: Vec::new(), cells: Bitboard::EMPTY };
        let mut back = onward.opposite();
        while board.contains(cell) {
            route.steps.push(Step { cell, exits: [back, way_on[cell]] });
            route.cells |= Bitboard::of(cell);
            (cell, back) = (cell.step(way_on[cell]), way_on[cell].opposite());
        }
        Some(route)
    }
}
