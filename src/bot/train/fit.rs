//! Fitting a network to a set of positions with Adam.

use super::gradient::{Learner, Lesson};
use super::self_play::Step;
use crate::bot::eval::features::Features;
use crate::cpu::Cpu;
use crate::game::{Position, Size};
use crate::rng::Rng;

const BATCH: usize = 512;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.99;
/// Damps the steps of rows that few positions use.
const EPSILON: f32 = 0.02;
const WEIGHT_DECAY: f32 = 0.02;

pub struct Schedule {
    pub lessons: usize,
    /// The rate at the start. It falls to 0, which leaves less noise in the weights.
    pub rate: f32,
    pub floor: f32,
}

/// Trains on positions drawn from `examples`, and gives the mean loss.
pub fn fit<L: Learner>(
    cpu: impl Cpu,
    network: &mut L,
    examples: &[&(Position, Step)],
    schedule: &Schedule,
    mut rng: Rng,
) -> f32 {
    let mut gradient = network.clone();
    gradient.rows_mut().for_each(|row| row.fill(0.0));
    let (mut mean, mut variance) = (gradient.clone(), gradient.clone());
    let mut features = Features::new(Size::default());
    let (batches, mut loss) = (schedule.lessons.div_ceil(BATCH), 0.0);
    for batch in 0..batches {
        cpu.run(
            #[inline(always)]
            || {
                for _ in 0..BATCH {
                    let (position, step) = examples[rng.below(examples.len() as u32) as usize];
                    features.extract(cpu, position);
                    let lesson =
                        Lesson { position, features: &features, step, floor: schedule.floor };
                    loss += f64::from(network.study(&lesson, &mut gradient));
                }
                let rate = schedule.rate * (1.0 - batch as f32 / batches as f32);
                let unbias = 1.0 / (1.0 - VARIANCE_MOMENTUM.powi(batch as i32 + 1));
                let moments = mean.rows_mut().zip(variance.rows_mut());
                for ((weights, slopes), (means, variances)) in
                    network.rows_mut().zip(gradient.rows_mut()).zip(moments)
                {
                    let moments = means.iter_mut().zip(variances);
                    for ((weight, slope), (mean, variance)) in
                        weights.iter_mut().zip(slopes).zip(moments)
                    {
                        // The tiny term keeps unused rows from decaying into slow denormals.
                        let slope = std::mem::take(slope) + 1e-12;
                        *mean += (1.0 - MOMENTUM) * (slope - *mean);
                        *variance += (1.0 - VARIANCE_MOMENTUM) * (slope * slope - *variance);
                        let step = *mean / ((*variance * unbias).sqrt() + EPSILON);
                        *weight -= rate * (step + WEIGHT_DECAY * *weight);
                    }
                }
            },
        );
    }
    (loss / (batches * BATCH) as f64) as f32
}
