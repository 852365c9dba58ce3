//! The arithmetic of the network. All that passes through it is [`Row`]s of 32 numbers:
//! 16-bit integers in play, so that every processor gets the same bits, and `f32` in training.

use crate::cpu::Cpu;

pub const LANES: usize = 32;
/// An `i16` activation counts in steps of 2^-8, so it may reach 128 either way.
const ACTIVATION_BITS: u32 = 8;
/// An `i16` weight of a dense layer counts in steps of 2^-11, so it may reach 16.
const WEIGHT_BITS: u32 = 11;
/// A sum over the board is divided by 2^4, which brings it near the size of other inputs.
pub const POOL_BITS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row<N>(pub [N; LANES]);

/// The weights from one row of inputs to one row of outputs. In `f32`, row `i` is for
/// input `i`. In `i16` each two rows are interleaved, as [`Cpu::add_pair_products`] needs.
pub type Block<N> = [Row<N>; LANES];

pub trait Number: Copy + PartialOrd + Send + Sync {
    const ZERO: Self;
    const LOWEST: Self;

    fn plus(self, other: Self) -> Self;

    fn to_f32(self) -> f32;

    /// The sum of the rows, scaled down by [`POOL_BITS`].
    fn pool(rows: &[Row<Self>]) -> Row<Self>;

    /// Each of `COUNT` inputs times the matrix. They share the loads of the weights.
    fn multiply<const WIDTH: usize, const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[Block<Self>; WIDTH],
        inputs: &[[Row<Self>; WIDTH]; COUNT],
    ) -> [Row<Self>; COUNT];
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

    #[inline(always)]
    pub fn at_least(mut self, floor: N) -> Row<N> {
        for value in &mut self.0 {
            *value = if *value > floor { *value } else { floor };
        }
        self
    }
}

/// Sets each output to its input times the matrix, plus `bias`, and at least `floor`.
#[inline(always)]
pub fn transform<N: Number, C: Cpu, const WIDTH: usize>(
    cpu: C,
    matrix: &[Block<N>; WIDTH],
    bias: &Row<N>,
    floor: N,
    inputs: &[[Row<N>; WIDTH]],
    outputs: &mut [Row<N>],
) {
    // As many at once as leave the sums in registers.
    let done = match C::VECTOR_BITS {
        512 => transform_in_groups::<N, WIDTH, 4>(cpu, matrix, bias, floor, inputs, outputs),
        256 => transform_in_groups::<N, WIDTH, 2>(cpu, matrix, bias, floor, inputs, outputs),
        _ => 0,
    };
    let (inputs, outputs) = (&inputs[done..], &mut outputs[done..]);
    transform_in_groups::<N, WIDTH, 1>(cpu, matrix, bias, floor, inputs, outputs);
}

/// Gives the number of inputs that were in whole groups.
#[inline(always)]
fn transform_in_groups<N: Number, const WIDTH: usize, const COUNT: usize>(
    cpu: impl Cpu,
    matrix: &[Block<N>; WIDTH],
    bias: &Row<N>,
    floor: N,
    inputs: &[[Row<N>; WIDTH]],
    outputs: &mut [Row<N>],
) -> usize {
    let groups = inputs.as_chunks::<COUNT>().0;
    for (group, outputs) in groups.iter().zip(outputs.as_chunks_mut::<COUNT>().0) {
        let products = N::multiply(cpu, matrix, group);
        for index in 0..COUNT {
            outputs[index] = products[index].plus(bias).at_least(floor);
        }
    }
    groups.len() * COUNT
}

#[inline(always)]
fn saturate(value: i32) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

impl Number for i16 {
    const ZERO: i16 = 0;
    const LOWEST: i16 = i16::MIN;

    #[inline(always)]
    fn plus(self, other: i16) -> i16 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        f32::from(self) / (1 << ACTIVATION_BITS) as f32
    }

    #[inline(always)]
    fn pool(rows: &[Row<i16>]) -> Row<i16> {
        let mut sums = [1 << (POOL_BITS - 1); LANES];
        for row in rows {
            for (sum, &value) in sums.iter_mut().zip(&row.0) {
                *sum += i32::from(value);
            }
        }
        let mut pooled = Row::ZERO;
        for (value, sum) in pooled.0.iter_mut().zip(sums) {
            *value = saturate(sum >> POOL_BITS);
        }
        pooled
    }

    #[inline(always)]
    fn multiply<const WIDTH: usize, const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[Block<i16>; WIDTH],
        inputs: &[[Row<i16>; WIDTH]; COUNT],
    ) -> [Row<i16>; COUNT] {
        // Starting at a half makes the final shift round to the nearest.
        let mut sums = [[[1 << (WEIGHT_BITS - 1); LANES / 2]; 2]; COUNT];
        for (part, block) in matrix.iter().enumerate() {
            for (index, [low, high]) in block.as_chunks::<2>().0.iter().enumerate() {
                for (sums, input) in sums.iter_mut().zip(inputs) {
                    let pair = input[part].0.as_chunks::<2>().0[index];
                    sums[0] = cpu.add_pair_products(sums[0], &low.0, pair);
                    sums[1] = cpu.add_pair_products(sums[1], &high.0, pair);
                }
            }
        }
        let mut products = [Row::ZERO; COUNT];
        for (product, sums) in products.iter_mut().zip(&sums) {
            for (value, sum) in product.0.iter_mut().zip(sums.as_flattened()) {
                *value = saturate(sum >> WEIGHT_BITS);
            }
        }
        products
    }
}

impl Row<f32> {
    /// As activations, biases and look-up rows are kept in play.
    pub fn quantised(&self) -> Row<i16> {
        Row(self.0.map(|value| quantise(value, ACTIVATION_BITS)))
    }
}

pub fn quantise_block(block: &Block<f32>) -> Block<i16> {
    std::array::from_fn(|row| {
        Row(std::array::from_fn(|lane| {
            let input = row / 2 * 2 + lane % 2;
            let output = row % 2 * (LANES / 2) + lane / 2;
            quantise(block[input].0[output], WEIGHT_BITS)
        }))
    })
}

fn quantise(value: f32, bits: u32) -> i16 {
    (value * (1 << bits) as f32 + 0.5f32.copysign(value)) as i16
}

#[cfg(feature = "train")]
impl Number for f32 {
    const ZERO: f32 = 0.0;
    const LOWEST: f32 = f32::MIN;

    #[inline(always)]
    fn plus(self, other: f32) -> f32 {
        self + other
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self
    }

    #[inline(always)]
    fn pool(rows: &[Row<f32>]) -> Row<f32> {
        let mut sum = Row::ZERO;
        for row in rows {
            sum = sum.plus(row);
        }
        sum.times(1.0 / (1 << POOL_BITS) as f32)
    }

    #[inline(always)]
    fn multiply<const WIDTH: usize, const COUNT: usize>(
        cpu: impl Cpu,
        matrix: &[Block<f32>; WIDTH],
        inputs: &[[Row<f32>; WIDTH]; COUNT],
    ) -> [Row<f32>; COUNT] {
        let mut sums = [Row::ZERO; COUNT];
        for (part, block) in matrix.iter().enumerate() {
            for (lane, weights) in block.iter().enumerate() {
                for (sum, input) in sums.iter_mut().zip(inputs) {
                    sum.add_scaled(cpu, weights, input[part].0[lane]);
                }
            }
        }
        sums
    }
}

#[cfg(feature = "train")]
impl Row<f32> {
    #[inline(always)]
    pub fn times(mut self, factor: f32) -> Row<f32> {
        for value in &mut self.0 {
            *value *= factor;
        }
        self
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, cpu: impl Cpu, other: &Row<f32>, factor: f32) {
        let (halves, others) = (self.0.as_chunks_mut().0, other.0.as_chunks().0);
        halves[0] = cpu.add_products(halves[0], &others[0], factor);
        halves[1] = cpu.add_products(halves[1], &others[1], factor);
    }
}
