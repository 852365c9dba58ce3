//! How a gradient moves the weights: by Muon in the dense layers,
//! and by AdamW in the look-up rows and biases.

use super::Network;
use super::floats::add_outer_products;
use crate::bot::eval::layers::{Block, LANES, LARGEST_WEIGHT, Row, add_products};
use crate::bot::eval::network::LAYOUT;
use crate::cpu::Cpu;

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

pub struct Optimiser {
    means: Network,
    variances: Vec<Row<f32>>,
    /// The share of the variances that is still their start of 0.
    bias: f32,
}

impl Optimiser {
    pub fn new() -> Optimiser {
        Optimiser { means: Network::zero(), variances: vec![Row::ZERO; LAYOUT.rows], bias: 1.0 }
    }

    /// Moves the weights against the sum of the gradients, and clears those.
    #[inline(always)]
    pub fn step(
        &mut self,
        cpu: impl Cpu,
        network: &mut Network,
        gradients: &mut [&mut Network],
        rate: f32,
    ) {
        self.step_rows(network, gradients, rate);
        for blocks in LAYOUT.matrices() {
            let mut steps = Vec::with_capacity(blocks.len() * LANES);
            for block in blocks.clone() {
                for (row, mean) in self.means.blocks[block].iter_mut().enumerate() {
                    let slopes = take_sum(gradients, |gradient| &mut gradient.blocks[block][row]);
                    *mean = mean.times(MOMENTUM).plus(&slopes);
                    // Nesterov's momentum, which looks one step ahead.
                    steps.push(mean.times(MOMENTUM).plus(&slopes));
                }
            }
            orthogonalise(cpu, &mut steps);
            let scale = MUON_STEP * (steps.len() as f32).sqrt();
            for (weights, steps) in network.blocks[blocks].as_flattened_mut().iter_mut().zip(&steps)
            {
                for (weight, step) in weights.0.iter_mut().zip(steps.0) {
                    *weight -= rate * (scale * step + WEIGHT_DECAY * *weight);
                    *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                }
            }
        }
    }

    #[inline(always)]
    fn step_rows(&mut self, network: &mut Network, gradients: &mut [&mut Network], rate: f32) {
        self.bias *= VARIANCE_MOMENTUM;
        if self.bias < f32::EPSILON {
            self.bias = 0.0;
        }
        let unbias = 1.0 / (1.0 - self.bias);
        for row in 0..LAYOUT.rows {
            let slopes = take_sum(gradients, |gradient| &mut gradient.rows[row]).0;
            let mut weights = network.rows[row].0;
            let mut means = self.means.rows[row].0;
            let mut variances = self.variances[row].0;
            for lane in 0..LANES {
                let slope = slopes[lane];
                means[lane] += (1.0 - MOMENTUM) * (slope - means[lane]);
                variances[lane] += (1.0 - VARIANCE_MOMENTUM) * (slope * slope - variances[lane]);
                let step = means[lane] / ((variances[lane] * unbias).sqrt() + EPSILON);
                weights[lane] -= rate * (step + WEIGHT_DECAY * weights[lane]);
            }
            network.rows[row].0 = weights;
            self.means.rows[row].0 = means;
            self.variances[row].0 = variances;
        }
    }
}

/// The sum of one row of each gradient, which it clears.
#[inline(always)]
fn take_sum(
    gradients: &mut [&mut Network],
    row: impl Fn(&mut Network) -> &mut Row<f32>,
) -> Row<f32> {
    let mut sum = Row([TINY; LANES]);
    for gradient in gradients {
        sum.add(&std::mem::replace(row(gradient), Row::ZERO));
    }
    sum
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
        add_outer_products(cpu, &mut gram, matrix.iter(), matrix);
        let mut factor = gram.map(|row| row.times(cubic));
        let scaled_gram = gram.map(|row| row.times(quintic));
        add_products(cpu, &[scaled_gram], gram.as_chunks().0, &mut factor);
        let mut next: Vec<_> = matrix.iter().map(|row| row.times(linear)).collect();
        add_products(cpu, &[factor], matrix.as_chunks().0, &mut next);
        *matrix = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Portable;

    #[test]
    fn each_block_is_in_one_matrix() {
        let mut blocks: Vec<_> = LAYOUT.matrices().into_iter().flatten().collect();
        blocks.sort_unstable();
        assert_eq!(blocks, Vec::from_iter(0..LAYOUT.blocks));
    }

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
