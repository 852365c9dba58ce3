//! The network's arithmetic at full precision, and what only learning needs of it.

use crate::bot::eval::layers::{Block, Inputs, LANES, LARGEST_ACTIVATION, Number, POOL_BITS, Row};
use crate::cpu::Cpu;

impl Number for f32 {
    type Activation = f32;
    type Block = Block;

    const ZERO: f32 = 0.0;
    const IDLE: Row<f32> = Row::ZERO;
    const MIDDLE: f32 = 2.0;

    #[inline(always)]
    fn plus(self, other: f32) -> f32 {
        self + other
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self
    }

    #[inline(always)]
    fn activate(self) -> f32 {
        // Unlike `clamp`, each of these is one instruction.
        let positive = if self > 0.0 { self } else { 0.0 };
        if positive < LARGEST_ACTIVATION { positive } else { LARGEST_ACTIVATION }
    }

    #[inline(always)]
    fn mean([north, east, south, west]: [&Row<f32>; 4]) -> Row<f32> {
        north.plus(south).plus(&east.plus(west)).times(0.25)
    }

    #[inline(always)]
    fn largest(rows: [&Row<f32>; 4]) -> Row<f32> {
        let mut largest = *rows[0];
        for row in &rows[1..] {
            for (most, &value) in largest.0.iter_mut().zip(&row.0) {
                *most = if value > *most { value } else { *most };
            }
        }
        largest
    }

    #[inline(always)]
    fn pool(rows: &[Row<f32>]) -> Row<f32> {
        total(rows).times(1.0 / (1 << POOL_BITS) as f32)
    }

    #[inline(always)]
    fn add_products<const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[Block],
        inputs: Inputs<f32>,
        sums: &mut [Row<f32>; COUNT],
    ) {
        let mut running = *sums;
        for (part, block) in matrix.iter().enumerate() {
            let inputs = inputs.for_block::<COUNT>(part);
            for (lane, weights) in block.iter().enumerate() {
                for input in 0..COUNT {
                    running[input].add_scaled(cpu, weights, inputs[input].0[lane]);
                }
            }
        }
        *sums = running;
    }
}

impl Row<f32> {
    #[inline(always)]
    pub fn times(mut self, factor: f32) -> Row<f32> {
        for value in &mut self.0 {
            *value *= factor;
        }
        self
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Row<f32>) {
        *self = self.plus(other);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, cpu: impl Cpu, other: &Row<f32>, factor: f32) {
        let (quarters, others) = (self.0.as_chunks_mut().0, other.0.as_chunks().0);
        for index in 0..LANES / 16 {
            quarters[index] = cpu.add_products(quarters[index], &others[index], factor);
        }
    }

    /// Takes out the errors of the lanes in which `row` gave the largest value.
    #[inline(always)]
    pub fn take_where(&mut self, row: &Row<f32>, largest: &Row<f32>) -> Row<f32> {
        let mut taken = Row::ZERO;
        for lane in 0..LANES {
            taken.0[lane] = if row.0[lane] == largest.0[lane] { self.0[lane] } else { 0.0 };
            self.0[lane] -= taken.0[lane];
        }
        taken
    }

    /// The way back, for these errors, through the cut-offs that gave `activations`.
    #[inline(always)]
    pub fn gated(mut self, activations: &Row<f32>) -> Row<f32> {
        for (error, &activation) in self.0.iter_mut().zip(&activations.0) {
            let passes = (activation > 0.0) & (activation < LARGEST_ACTIVATION);
            *error = if passes { *error } else { 0.0 };
        }
        self
    }
}

#[inline(always)]
pub fn total(rows: &[Row<f32>]) -> Row<f32> {
    let mut sum = Row::ZERO;
    for row in rows {
        sum.add(row);
    }
    sum
}

pub fn transposed(block: &Block) -> Block {
    std::array::from_fn(|output| Row(std::array::from_fn(|input| block[input].0[output])))
}

/// Adds to row `i` of the block each of `rows` times lane `i` of its partner in `factors`.
#[inline(always)]
pub fn add_outer_products<C: Cpu>(
    cpu: C,
    block: &mut Block,
    factors: &[Row<f32>],
    rows: &[Row<f32>],
) {
    // Only AVX-512 has the registers for four rows of sums.
    if C::VECTOR_BITS == 512 {
        add_outer_products_in_groups::<4>(cpu, block, factors, rows);
    } else {
        add_outer_products_in_groups::<1>(cpu, block, factors, rows);
    }
}

#[inline(always)]
fn add_outer_products_in_groups<const GROUP: usize>(
    cpu: impl Cpu,
    block: &mut Block,
    factors: &[Row<f32>],
    rows: &[Row<f32>],
) {
    for (group, sums) in block.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
        let mut running = *sums;
        for (factors, row) in factors.iter().zip(rows) {
            let factors = &factors.0.as_chunks::<GROUP>().0[group];
            for index in 0..GROUP {
                running[index].add_scaled(cpu, row, factors[index]);
            }
        }
        *sums = running;
    }
}
