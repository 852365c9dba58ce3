//! Back-propagation through the two networks.

use super::self_play::Step;
use crate::bot::eval::features::{CELL_ROWS, Features};
use crate::bot::eval::layers::{Layer, Row, exp};
use crate::bot::eval::policy::{PolicyNet, SlotView, stage};
use crate::bot::eval::value::{MARGIN_SCALE, POOL_SCALE, ValueNet, WIDTH};
use crate::game::{Move, Placement, Position};

/// The weight of the margin's error beside that of the result.
const MARGIN_WEIGHT: f32 = 0.5;

/// A position with what the search made of it.
pub struct Lesson<'a> {
    pub position: &'a Position,
    pub features: &'a Features,
    pub step: &'a Step,
    pub floor: f32,
}

/// A network that can learn. A second value of the same type holds its gradient.
pub trait Learner: Clone {
    /// Adds the gradient of one lesson's loss, and gives that loss.
    fn study(&self, lesson: &Lesson, gradient: &mut Self) -> f32;

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]>;
}

impl<const N: usize> Layer<f32, N> {
    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.0.iter_mut().map(|row| &mut row.0[..])
    }

    /// The way back through [`Layer::add_rows`].
    #[inline(always)]
    fn blame_rows(&mut self, start: usize, inputs: &[u16], error: &Row<f32, N>) {
        for &input in inputs {
            self.0[start + usize::from(input)].add(error);
        }
    }

    /// The way back through [`Layer::products`]; gives the inputs' error.
    #[inline(always)]
    fn blame_products<const M: usize>(
        &self,
        gradient: &mut Self,
        start: usize,
        inputs: &Row<f32, M>,
        error: &Row<f32, N>,
    ) -> Row<f32, M> {
        let mut passed = Row::zero();
        for input in 0..M {
            gradient.0[start + input].add_scaled(error, inputs.0[input]);
            passed.0[input] = self.0[start + input].dot(error);
        }
        passed
    }
}

/// The way back through [`Row::activated`].
#[inline(always)]
fn gated<const N: usize>(mut error: Row<f32, N>, output: &Row<f32, N>, floor: f32) -> Row<f32, N> {
    for lane in 0..N {
        error.0[lane] = if output.0[lane] > floor { error.0[lane] } else { 0.0 };
    }
    error
}

impl Learner for ValueNet<f32> {
    #[inline(always)]
    fn study(
        &self,
        &Lesson { position, features, step, floor }: &Lesson,
        gradient: &mut Self,
    ) -> f32 {
        let pass = self.pass(position, features, floor);
        let forecast = self.forecast(&pass, features);
        let win_error = forecast.win - step.forecast.win;
        let margin_error =
            ((forecast.margin - step.forecast.margin) / MARGIN_SCALE).clamp(-1.0, 1.0);
        let mut error = Row::zero();
        // Cross-entropy for the result, and Huber's loss for the margin.
        for (output, blame) in
            [win_error / 2.0, MARGIN_WEIGHT * margin_error].into_iter().enumerate()
        {
            gradient.outputs.0[output].add_scaled(&pass.hidden, blame);
            error.add_scaled(&self.outputs.0[output], blame);
        }
        let error = gated(error, &pass.hidden, floor);
        let globals =
            self.hidden.blame_products(&mut gradient.hidden, WIDTH, &pass.globals, &error);
        gradient.globals.blame_rows(0, &features.globals, &gated(globals, &pass.globals, floor));
        let mut pooled = Row::zero();
        pooled.add_scaled(
            &self.hidden.blame_products(&mut gradient.hidden, 0, &pass.pooled, &error),
            POOL_SCALE,
        );
        for cell in position.geometry().cells.cells() {
            let rows = &features.cells[cell];
            gradient.cells.blame_rows(0, rows, &gated(pooled, &self.cell(rows, floor), floor));
        }
        win_error * win_error
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        (self.cells.rows_mut().chain(self.globals.rows_mut()))
            .chain(self.hidden.rows_mut().chain(self.outputs.rows_mut()))
    }
}

impl Learner for PolicyNet<f32> {
    #[inline(always)]
    fn study(
        &self,
        &Lesson { position, features, step, floor }: &Lesson,
        gradient: &mut Self,
    ) -> f32 {
        let mut scored: Vec<(Placement, f32)> = Vec::with_capacity(512);
        self.score_moves(position, features, floor, |placement, score| {
            scored.push((placement, score))
        });
        let loss = scores_to_errors(&mut scored, &step.policy);
        let (context, mut context_error) = (self.context(features), Row::zero());
        let tile_errors = &mut gradient.tiles.0[stage(position)].0;
        for moves in scored.chunk_by(|one, other| one.0.slot() == other.0.slot()) {
            let view = SlotView::new(position, features, moves[0].0.slot());
            let mut trait_errors = Row::zero();
            for &(placement, error) in moves {
                trait_errors.add_scaled(&view.traits(placement.pattern()), error);
                tile_errors[placement.tile().index()] += error;
            }
            let hidden = self.hidden(context, &view, floor);
            let error = self.traits.blame_products(&mut gradient.traits, 0, &hidden, &trait_errors);
            let error = gated(error, &hidden, floor);
            for (role, rows) in view.rows.iter().enumerate() {
                gradient.cells.blame_rows(role * CELL_ROWS, rows, &error);
            }
            context_error.add(&error);
        }
        gradient.globals.blame_rows(0, &features.globals, &context_error);
        loss
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        (self.cells.rows_mut().chain(self.globals.rows_mut()))
            .chain(self.traits.rows_mut().chain(self.tiles.rows_mut()))
    }
}

/// Replaces each score by the slope of the cross-entropy there, and gives that
/// cross-entropy. All moves that `targets` leaves out count as one class.
#[inline(always)]
fn scores_to_errors(scored: &mut [(Placement, f32)], targets: &[(Move, f32)]) -> f32 {
    let best = scored.iter().map(|entry| entry.1).fold(f32::MIN, f32::max);
    scored.iter_mut().for_each(|entry| entry.1 = exp((entry.1 - best).max(-30.0)));
    let total: f32 = scored.iter().map(|entry| entry.1).sum();
    let order = |placement: Placement| (placement.slot().index(), placement.pattern().index());
    let mut named = Vec::with_capacity(targets.len());
    for &(candidate, target) in targets {
        let Some(wanted) = candidate.placement().map(order) else { continue };
        let index = scored.partition_point(|entry| order(entry.0) < wanted);
        named.push((index, std::mem::take(&mut scored[index].1) / total, target));
    }
    let rest = (scored.iter().map(|entry| entry.1).sum::<f32>() / total).max(1e-20);
    let rest_target = (1.0 - named.iter().map(|entry| entry.2).sum::<f32>()).max(0.0);
    scored.iter_mut().for_each(|entry| entry.1 *= (1.0 - rest_target / rest) / total);
    let mut loss = -rest_target * rest.ln();
    for (index, probability, target) in named {
        scored[index].1 = probability - target;
        loss -= target * probability.ln();
    }
    loss
}
