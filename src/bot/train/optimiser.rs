//! How a gradient moves the weights: by Muon in the dense layers,
//! and by AdamW in the look-up rows and biases.

use rayon::prelude::*;

use super::Network;
use super::floats::add_outer_products;
use crate::bot::eval::layers::{Block, Inputs, LANES, LARGEST_WEIGHT, Row, add_products};
use crate::bot::eval::shape::Shape;
use crate::cpu::{Cpu, with_widest_cpu};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.995;
/// Damps the steps of rows that few positions use.
const EPSILON: f32 = 0.05;
const WEIGHT_DECAY: f32 = 0.03;
/// The typical size of a step of Muon, where the rate is 1. It is about AdamW's.
const MUON_STEP: f32 = 0.2;
/// An odd quintic that takes all singular values near to 1 in five rounds.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;
/// Keeps the moments of unused weights from decaying into slow denormals.
const TINY: f32 = 1e-12;
/// The rows that one thread takes at a time.
const CHUNK: usize = 256;

pub struct Optimiser {
    /// The gradient of the whole batch.
    slopes: Network,
    means: Network,
    variances: Vec<Row<f32>>,
    /// The share of the variances that is still their start of 0.
    bias: f32,
}

impl Optimiser {
    pub fn new(shape: Shape) -> Optimiser {
        let zero = Network::zero(shape);
        Optimiser { slopes: zero.clone(), variances: zero.rows.clone(), means: zero, bias: 1.0 }
    }

    /// Moves the weights against the sum of the gradients, and clears those.
    pub fn step<'a>(
        &mut self,
        network: &mut Network,
        gradients: impl Iterator<Item = &'a mut Network>,
        rate: f32,
    ) {
        let (rows, blocks) = gradients
            .map(|gradient| (&mut gradient.rows[..], gradient.blocks.as_flattened_mut()))
            .unzip();
        take_sum(&mut self.slopes.rows, rows);
        take_sum(self.slopes.blocks.as_flattened_mut(), blocks);
        self.step_rows(network, rate);
        self.step_matrices(network, rate);
    }

    fn step_rows(&mut self, network: &mut Network, rate: f32) {
        self.bias *= VARIANCE_MOMENTUM;
        if self.bias < f32::EPSILON {
            self.bias = 0.0;
        }
        let unbias = 1.0 / (1.0 - self.bias);
        let rows =
            (&mut network.rows, &self.slopes.rows, &mut self.means.rows, &mut self.variances);
        rows.into_par_iter().with_min_len(CHUNK).for_each(|(weights, slopes, means, variances)| {
            for lane in 0..LANES {
                let (slope, mean, variance) =
                    (slopes.0[lane], &mut means.0[lane], &mut variances.0[lane]);
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *variance += (1.0 - VARIANCE_MOMENTUM) * (slope * slope - *variance);
                let step = *mean / ((*variance * unbias).sqrt() + EPSILON);
                weights.0[lane] -= rate * (step + WEIGHT_DECAY * weights.0[lane]);
            }
        });
    }

    fn step_matrices(&mut self, network: &mut Network, rate: f32) {
        let (mut weights, mut means) = (&mut network.blocks[..], &mut self.means.blocks[..]);
        let mut matrices = Vec::new();
        for layer in &network.layout.all {
            for output in 0..layer.outputs {
                let weights = weights.split_off_mut(..layer.inputs).expect("the layout's blocks");
                let means = means.split_off_mut(..layer.inputs).expect("the layout's blocks");
                matrices.push((weights, means, &self.slopes.blocks[layer.matrix(output)]));
            }
        }
        matrices.into_par_iter().for_each(|(weights, means, slopes)| {
            with_widest_cpu!(|cpu| step_matrix(cpu, weights, means, slopes, rate));
        });
    }
}

/// Adds up the parts row by row, always in the same order, and clears them.
fn take_sum(sums: &mut [Row<f32>], parts: Vec<&mut [Row<f32>]>) {
    let mut chunks: Vec<_> = sums.chunks_mut(CHUNK).map(|sums| (sums, Vec::new())).collect();
    for part in parts {
        for ((_, terms), term) in chunks.iter_mut().zip(part.chunks_mut(CHUNK)) {
            terms.push(term);
        }
    }
    chunks.into_par_iter().for_each(|(sums, terms)| {
        sums.fill(Row([TINY; LANES]));
        for term in terms {
            for (sum, row) in sums.iter_mut().zip(term) {
                sum.add(&std::mem::replace(row, Row::ZERO));
            }
        }
    });
}

#[inline(always)]
fn step_matrix(
    cpu: impl Cpu,
    weights: &mut [Block],
    means: &mut [Block],
    slopes: &[Block],
    rate: f32,
) {
    let mut steps = Vec::with_capacity(weights.len() * LANES);
    for (mean, slopes) in means.as_flattened_mut().iter_mut().zip(slopes.as_flattened()) {
        *mean = mean.times(MOMENTUM).plus(slopes);
        // Nesterov's momentum, which looks one step ahead.
        steps.push(mean.times(MOMENTUM).plus(slopes));
    }
    orthogonalise(cpu, &mut steps);
    let scale = MUON_STEP * (steps.len() as f32).sqrt();
    for (weights, steps) in weights.as_flattened_mut().iter_mut().zip(&steps) {
        for (weight, step) in weights.0.iter_mut().zip(steps.0) {
            *weight -= rate * (scale * step + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

impl Network {
    /// Moves each weight this share of the way to the other network's, which has the same shape.
    /// Such a running mean is less noisy than the weights that it follows.
    pub fn follow(&mut self, other: &Network, share: f32) {
        let rows = self.rows.iter_mut().chain(self.blocks.as_flattened_mut());
        for (row, other) in rows.zip(other.rows.iter().chain(other.blocks.as_flattened())) {
            *row = row.times(1.0 - share).plus(&other.times(share));
        }
    }
}

/// Keeps the directions of a matrix, and makes them all about equally strong.
#[inline(always)]
fn orthogonalise(cpu: impl Cpu, matrix: &mut Vec<Row<f32>>) {
    let squares: f32 = matrix.iter().flat_map(|row| &row.0).map(|value| value * value).sum();
    // A matrix of nothing but [`TINY`] has no direction, and stays small.
    let scale = 1.0 / (squares.sqrt() + 1e-3);
    matrix.iter_mut().for_each(|row| *row = row.times(scale));
    let [linear, cubic, quintic] = NEWTON_SCHULZ;
    for _ in 0..ROUNDS {
        let mut gram: Block = [Row::ZERO; LANES];
        add_outer_products(cpu, &mut gram, matrix, matrix);
        let mut factor = gram.map(|row| row.times(cubic));
        let scaled_gram = gram.map(|row| row.times(quintic));
        add_products(cpu, &[scaled_gram], Inputs::narrow(&gram), &mut factor);
        let mut next: Vec<_> = matrix.iter().map(|row| row.times(linear)).collect();
        add_products(cpu, &[factor], Inputs::narrow(matrix), &mut next);
        *matrix = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Portable;

    #[test]
    fn weak_and_strong_directions_end_about_equal() {
        let mut matrix = vec![Row::ZERO; 2 * LANES];
        matrix[3].0[5] = 40.0;
        matrix[100].0[7] = -1.0;
        orthogonalise(Portable, &mut matrix);
        assert!((0.6..1.3).contains(&matrix[3].0[5]), "{}", matrix[3].0[5]);
        assert!((-1.3..-0.6).contains(&matrix[100].0[7]), "{}", matrix[100].0[7]);
        assert_eq!(matrix.iter().flat_map(|row| row.0).filter(|&value| value != 0.0).count(), 2);
    }
}
