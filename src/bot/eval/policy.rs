//! The policy network: which moves deserve a look.
//!
//! It runs once a slot, not once a move. From the slot's two cells and six
//! neighbours it scores 16 *traits* that a tile laid there may have, such as a
//! point at each place; a move's score is the sum over its traits.

use super::features::{CELL_ROWS, CellRows, Features, GLOBAL_ROWS};
use super::layers::{Layer, Row, Weight};
use super::threats::Closer;
use crate::game::{Pattern, Patterns, Placement, Position, Slot};

pub const HIDDEN: usize = 32;
pub const TRAITS: usize = 16;
/// The six neighbours, by point, and then the slot's two cells.
pub const ROLES: usize = 8;
/// Tiles are liked differently with 0 to 3 in hand, 4 to 7, and so on.
const STAGES: usize = 7;

const FIRST_VALUE_TRAIT: usize = 6;
#[cfg(any(test, feature = "train"))]
const FIRST_TACTICAL_TRAIT: usize = 12;

#[derive(Clone)]
pub struct PolicyNet<W> {
    pub cells: Layer<W, HIDDEN>,
    pub globals: Layer<W, HIDDEN>,
    pub traits: Layer<f32, TRAITS>,
    /// A score for each tile, by stage.
    pub tiles: Layer<f32, 40>,
}

/// What the network is told about one slot.
pub struct SlotView<'a> {
    pub rows: [CellRows; ROLES],
    closers: &'a [Closer],
    own_links: Pattern,
}

impl<'a> SlotView<'a> {
    #[inline(always)]
    pub fn new(position: &Position, features: &'a Features, slot: Slot) -> SlotView<'a> {
        let (mut rows, mut own_links) = ([CellRows::default(); ROLES], 0);
        let [own, other] = [position.covered(position.turn()), position.covered(!position.turn())];
        let pointing = position.facing_points(slot).index();
        for (point, rows) in rows.iter_mut().enumerate().take(6) {
            let (cell, direction) = slot.point(point);
            let neighbour = cell.step(direction);
            let blank = (own | other).contains(neighbour) && pointing >> point & 1 == 0;
            *rows = if blank { features.blank_side(neighbour) } else { features.cells[neighbour] };
            own_links |= u8::from(own.contains(neighbour) && !blank) << point;
        }
        let [anchor, second] = slot.cells();
        (rows[6], rows[7]) = (features.cells[anchor], features.cells[second]);
        let all = &features.threats[0].closers;
        let from = all.partition_point(|closer| closer.slot.index() < slot.index());
        let count = all[from..].iter().take_while(|closer| closer.slot == slot).count();
        SlotView { rows, closers: &all[from..from + count], own_links: Pattern::new(own_links) }
    }

    /// The last four traits: what a tile captures, what it encloses, whether it
    /// encloses at all, and whether it extends one of the player's lines.
    #[inline(always)]
    fn tactics(&self, pattern: Pattern) -> [f32; 4] {
        let (mut captured, mut area) = (0, 0);
        for closer in self.closers {
            if closer.points.index() & !pattern.index() == 0 {
                (captured, area) = (captured.max(closer.captured), area.max(closer.area));
            }
        }
        [
            captured.min(24) as f32 / 6.0,
            area.min(32) as f32 / 8.0,
            f32::from(area > 0),
            f32::from(pattern.index() & self.own_links.index() != 0),
        ]
    }

    /// Traits 0 to 5 are the points, 6 to 11 the tile's value, and the rest its tactics.
    #[cfg(any(test, feature = "train"))]
    #[inline(always)]
    pub fn traits(&self, pattern: Pattern) -> Row<f32, TRAITS> {
        let mut traits = Row::zero();
        pattern.points().for_each(|point| traits.0[point] = 1.0);
        traits.0[value_trait(pattern)] = 1.0;
        traits.0[FIRST_TACTICAL_TRAIT..].copy_from_slice(&self.tactics(pattern));
        traits
    }

    /// Calls `found` with each pattern and the sum of its traits' weights.
    #[inline(always)]
    fn weigh(
        &self,
        patterns: Patterns,
        Row(weights): &Row<f32, TRAITS>,
        mut found: impl FnMut(Pattern, f32),
    ) {
        // The sums for the first three points, and for the last three.
        let sums = |a: f32, b: f32, c: f32| [0.0, a, b, a + b, c, a + c, b + c, a + b + c];
        let low = sums(weights[0], weights[1], weights[2]);
        let high = sums(weights[3], weights[4], weights[5]);
        let shape = |pattern: Pattern| {
            low[pattern.index() % 8] + high[pattern.index() / 8] + weights[value_trait(pattern)]
        };
        let [.., capturing, area, enclosing, extending] = *weights;
        if self.closers.is_empty() {
            let extending = [0.0, extending];
            for pattern in patterns.iter() {
                let extends = pattern.index() & self.own_links.index() != 0;
                found(pattern, shape(pattern) + extending[usize::from(extends)]);
            }
        } else {
            for pattern in patterns.iter() {
                let [a, b, c, d] = self.tactics(pattern);
                let tactics = (a * capturing + b * area) + (c * enclosing + d * extending);
                found(pattern, shape(pattern) + tactics);
            }
        }
    }
}

#[inline(always)]
fn value_trait(pattern: Pattern) -> usize {
    FIRST_VALUE_TRAIT + pattern.index().count_ones() as usize - 1
}

pub fn stage(position: &Position) -> usize {
    (position.hand(position.turn()).len() / 4).min(STAGES - 1)
}

impl<W: Weight> PolicyNet<W> {
    pub fn zeroed() -> Self {
        PolicyNet {
            cells: Layer::zeroed(ROLES * CELL_ROWS),
            globals: Layer::zeroed(GLOBAL_ROWS),
            traits: Layer::zeroed(HIDDEN),
            tiles: Layer::zeroed(STAGES),
        }
    }

    /// The part of the hidden layer that all slots share.
    #[inline(always)]
    pub fn context(&self, features: &Features) -> Row<W, HIDDEN> {
        let mut context = Row::zero();
        self.globals.add_rows(0, &features.globals, &mut context);
        context
    }

    #[inline(always)]
    pub fn hidden(&self, mut sum: Row<W, HIDDEN>, view: &SlotView, floor: f32) -> Row<f32, HIDDEN> {
        for (role, rows) in view.rows.iter().enumerate() {
            self.cells.add_rows(role * CELL_ROWS, rows, &mut sum);
        }
        sum.activated(floor)
    }

    /// Calls `found` with each legal placement and its score, a log probability
    /// up to a constant.
    #[inline(always)]
    pub fn score_moves(
        &self,
        position: &Position,
        features: &Features,
        floor: f32,
        mut found: impl FnMut(Placement, f32),
    ) {
        let (side, context) = (position.turn(), self.context(features));
        let Row(by_tile) = &self.tiles.0[stage(position)];
        let mut tile_scores = [0.0; 64];
        for pattern in position.hand(side).patterns().iter() {
            tile_scores[pattern.index()] = by_tile[pattern.tile().index()];
        }
        for slot in position.open_slots(side).iter() {
            let fitting = position.fitting(side, slot);
            if fitting.is_empty() {
                continue;
            }
            let view = SlotView::new(position, features, slot);
            let trait_scores = self.traits.products(&self.hidden(context, &view, floor).0);
            view.weigh(fitting, &trait_scores, |pattern, score| {
                found(Placement::at(slot, pattern), score + tile_scores[pattern.index()]);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Portable;
    use crate::game::{Move, Rules, Side};
    use crate::rng::Rng;

    /// Training takes its gradient from `traits`, so the quick sum must agree with it.
    #[test]
    fn a_score_is_the_sum_over_the_traits() {
        let (mut rng, mut position) = (Rng::new(2), Position::new(&Rules::default(), Side::Rail));
        let weights = Row([0.0; TRAITS].map(|_| rng.fraction() - 0.5));
        let (mut features, mut closers) = (Features::new(position.size()), 0);
        while let Some(next) = position.random_placement(&mut rng) {
            features.extract(Portable, &position);
            for slot in position.open_slots(position.turn()).iter() {
                let view = SlotView::new(&position, &features, slot);
                view.weigh(position.fitting(position.turn(), slot), &weights, |pattern, score| {
                    assert!((score - weights.dot(&view.traits(pattern))).abs() < 1e-5);
                });
                closers += view.closers.len();
            }
            position.play_unchecked(Move::Place(next));
        }
        assert!(closers > 0);
    }
}
