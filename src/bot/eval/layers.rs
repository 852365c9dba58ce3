//! The arithmetic of the network. All that passes through it is [`Row`]s of 64 numbers:
//! integers in play, so that every processor gets the same bits, and `f32` in training.
//!
//! | in play | is | in steps of | up to |
//! |---|---|---|---|
//! | A sum, a bias or a look-up row | `i16` | 2^-8 | 128 either way |
//! | An activation | `u8` | 2^-5 | just under 4 |
//! | A weight of a dense layer | `i8` | 2^-7 | just under 1 either way |

use std::ops::{Index, IndexMut};

use crate::cpu::{ByteBlock, Cpu, PRODUCT_SHIFT};
pub use crate::cpu::{Inputs, LANES, Row};

const SUM_BITS: u32 = 8;
const ACTIVATION_BITS: u32 = 5;
const WEIGHT_BITS: u32 = SUM_BITS + PRODUCT_SHIFT as u32 - ACTIVATION_BITS;
/// Seven bits, so that two products fit the 16 bits that AVX2 adds them in.
const MOST_STEPS: i16 = 127;
#[cfg(feature = "train")]
pub const LARGEST_ACTIVATION: f32 = MOST_STEPS as f32 / (1 << ACTIVATION_BITS) as f32;
pub const LARGEST_WEIGHT: f32 = MOST_STEPS as f32 / (1 << WEIGHT_BITS) as f32;
/// A sum over the board is divided by 2^4, which brings it near the size of other inputs.
pub const POOL_BITS: u32 = 4;

/// The weights from one row of inputs to one row of outputs. Row `i` is for input `i`.
pub type Block = [Row<f32>; LANES];

/// A row of what units give, where [`Number`] `N` is what they get.
pub type Activations<N> = Row<<N as Number>::Activation>;

/// Numbers for each of some cells or slots. A *plane* has one row for each, so a network of 128
/// channels has twice the planes of one of 64, and the same loops.
#[derive(Clone)]
pub struct Planes<T> {
    rows: Vec<Row<T>>,
    length: usize,
}

impl<T: Copy + Default> Planes<T> {
    pub fn new(count: usize, length: usize) -> Planes<T> {
        Planes { rows: vec![Row([T::default(); LANES]); count * length], length }
    }

    /// Sets the first `length` rows of each plane to 0.
    #[inline(always)]
    pub fn clear(&mut self, length: usize) {
        self.iter_mut().for_each(|plane| plane[..length].fill(Row([T::default(); LANES])));
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &[Row<T>]> {
        self.rows.chunks(self.length)
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut [Row<T>]> {
        self.rows.chunks_mut(self.length)
    }

    /// Planes `2 * index` and `2 * index + 1`.
    #[inline(always)]
    pub fn pair_mut(&mut self, index: usize) -> (&mut [Row<T>], &mut [Row<T>]) {
        self.rows[2 * index * self.length..][..2 * self.length].split_at_mut(self.length)
    }

    #[inline(always)]
    pub fn as_inputs(&self) -> Inputs<'_, T> {
        self.every(1)
    }

    /// The first plane and every `step`th after it.
    #[inline(always)]
    pub fn every(&self, step: usize) -> Inputs<'_, T> {
        Inputs { rows: &self.rows, stride: step * self.length }
    }
}

impl<T> Index<usize> for Planes<T> {
    type Output = [Row<T>];

    #[inline(always)]
    fn index(&self, plane: usize) -> &[Row<T>] {
        &self.rows[plane * self.length..][..self.length]
    }
}

impl<T> IndexMut<usize> for Planes<T> {
    #[inline(always)]
    fn index_mut(&mut self, plane: usize) -> &mut [Row<T>] {
        &mut self.rows[plane * self.length..][..self.length]
    }
}

pub trait Number: Copy + Default + Send + Sync {
    type Activation: Copy + Default;
    type Block: Clone + PartialEq + Send + Sync;

    const ZERO: Self;
    const IDLE: Activations<Self>;
    /// The middle of an activation's range.
    const MIDDLE: Self;

    fn plus(self, other: Self) -> Self;

    fn to_f32(self) -> f32;

    /// Cuts it off at 0 and at the largest activation.
    fn activate(self) -> Self::Activation;

    fn mean(rows: [&Activations<Self>; 4]) -> Activations<Self>;

    fn largest(rows: [&Activations<Self>; 4]) -> Activations<Self>;

    /// The sum of the rows, scaled down by [`POOL_BITS`].
    fn pool(rows: &[Activations<Self>]) -> Row<Self>;

    /// Adds each of `COUNT` inputs times the matrix to its sum. They share the loads of the weights.
    fn add_products<const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[Self::Block],
        inputs: Inputs<Self::Activation>,
        sums: &mut [Row<Self>; COUNT],
    );
}

impl<N: Number> Row<N> {
    pub const ZERO: Row<N> = Row([N::ZERO; LANES]);

    #[inline(always)]
    pub fn plus(mut self, other: &Row<N>) -> Row<N> {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].plus(other.0[lane]);
        }
        self
    }
}

/// Adds to each sum its input times the matrix.
#[inline(always)]
pub fn add_products<N: Number, C: Cpu>(
    cpu: C,
    matrix: &[N::Block],
    mut inputs: Inputs<N::Activation>,
    mut sums: &mut [Row<N>],
) {
    // Only AVX-512 has the registers for the sums of four.
    if C::VECTOR_BITS == 512 {
        let groups;
        (groups, sums) = sums.as_chunks_mut::<4>();
        for sums in groups {
            N::add_products(cpu, matrix, inputs, sums);
            inputs = inputs.skip(4);
        }
    }
    for sum in sums {
        N::add_products(cpu, matrix, inputs, std::array::from_mut(sum));
        inputs = inputs.skip(1);
    }
}

impl Number for i16 {
    type Activation = u8;
    type Block = ByteBlock;

    const ZERO: i16 = 0;
    const IDLE: Row<u8> = Row([0; LANES]);
    const MIDDLE: i16 = 2 << SUM_BITS;

    #[inline(always)]
    fn plus(self, other: i16) -> i16 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        f32::from(self) / (1 << SUM_BITS) as f32
    }

    #[inline(always)]
    fn activate(self) -> u8 {
        const SHIFT: u32 = SUM_BITS - ACTIVATION_BITS;
        (self.saturating_add(1 << (SHIFT - 1)) >> SHIFT).clamp(0, MOST_STEPS) as u8
    }

    #[inline(always)]
    fn mean([north, east, south, west]: [&Row<u8>; 4]) -> Row<u8> {
        let mut mean = Self::IDLE;
        for lane in 0..LANES {
            let upright = north.0[lane].wrapping_add(south.0[lane]);
            let across = east.0[lane].wrapping_add(west.0[lane]);
            // Half their sum, rounded up, in a form that stays in bytes.
            mean.0[lane] = (upright | across).wrapping_sub((upright ^ across) / 2) / 2;
        }
        mean
    }

    #[inline(always)]
    fn largest([north, east, south, west]: [&Row<u8>; 4]) -> Row<u8> {
        let mut largest = Self::IDLE;
        for lane in 0..LANES {
            largest.0[lane] = north.0[lane].max(south.0[lane]).max(east.0[lane].max(west.0[lane]));
        }
        largest
    }

    #[inline(always)]
    fn pool(rows: &[Row<u8>]) -> Row<i16> {
        let mut sums = Row::ZERO;
        for row in rows {
            for (sum, &value) in sums.0.iter_mut().zip(&row.0) {
                *sum += i16::from(value);
            }
        }
        for sum in &mut sums.0 {
            *sum >>= ACTIVATION_BITS + POOL_BITS - SUM_BITS;
        }
        sums
    }

    #[inline(always)]
    fn add_products<const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[ByteBlock],
        inputs: Inputs<u8>,
        sums: &mut [Row<i16>; COUNT],
    ) {
        cpu.add_byte_products(matrix, inputs, sums);
    }
}

impl Row<f32> {
    /// As biases and look-up rows are kept in play.
    pub fn quantised(&self) -> Row<i16> {
        let mut steps = Row::ZERO;
        for (steps, &value) in steps.0.iter_mut().zip(&self.0) {
            *steps = quantise(value, SUM_BITS);
        }
        steps
    }
}

/// The nearest value that a bias or a look-up row can have in play.
#[cfg(feature = "train")]
pub fn rounded_sum(value: f32) -> f32 {
    quantise(value, SUM_BITS).to_f32()
}

/// The nearest value that a weight of a dense layer can have in play.
#[cfg(feature = "train")]
pub fn rounded_weight(weight: f32) -> f32 {
    f32::from(quantise_weight(weight)) / (1 << WEIGHT_BITS) as f32
}

pub fn quantise_block(block: &Block) -> ByteBlock {
    ByteBlock::new(block.map(|row| row.0.map(quantise_weight)))
}

fn quantise_weight(weight: f32) -> i8 {
    quantise(weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT), WEIGHT_BITS) as i8
}

fn quantise(value: f32, bits: u32) -> i16 {
    (value * (1 << bits) as f32 + 0.5f32.copysign(value)) as i16
}
