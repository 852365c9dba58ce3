//! Rows of bytes times a matrix of bytes, which is most of the network's work. Inputs are under 128.

use std::array::from_fn;

use wide::{i16x8, u8x16};

pub const LANES: usize = 64;
/// The products are divided by 2^4, with rounding.
pub const PRODUCT_SHIFT: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row<N>(pub [N; LANES]);

/// The inputs of a matrix. Each has a row for each of its blocks, and those lie `stride` rows apart.
#[derive(Clone, Copy)]
pub struct Inputs<'a, N> {
    pub rows: &'a [Row<N>],
    pub stride: usize,
}

impl<'a, N> Inputs<'a, N> {
    /// Inputs of one row each.
    #[inline(always)]
    pub fn narrow(rows: &'a [Row<N>]) -> Self {
        Inputs { rows, stride: 0 }
    }

    #[inline(always)]
    pub fn skip(self, count: usize) -> Self {
        Inputs { rows: &self.rows[count..], ..self }
    }

    /// The rows that the first inputs have for one block.
    #[inline(always)]
    pub fn for_block<const COUNT: usize>(self, block: usize) -> &'a [Row<N>; COUNT] {
        self.rows[block * self.stride..].first_chunk().expect("a row for each input")
    }
}

/// The weights from one row of inputs to one row of outputs, as each way to multiply needs them.
#[derive(Clone, PartialEq, Eq)]
pub struct ByteBlock {
    /// Each output's weights for four inputs lie together.
    interleaved: [Row<i8>; LANES],
    by_input: [[i16x8; LANES / 8]; LANES],
    /// For each input, the size of its largest weight.
    largest: [u8; LANES],
}

impl ByteBlock {
    /// Row `i` is for input `i`.
    pub fn new(weights: [[i8; LANES]; LANES]) -> ByteBlock {
        let interleave = |row: usize, lane: usize| {
            weights[row / 4 * 4 + lane % 4][row % 4 * (LANES / 4) + lane / 4]
        };
        ByteBlock {
            interleaved: from_fn(|row| Row(from_fn(|lane| interleave(row, lane)))),
            by_input: weights
                .map(|row| from_fn(|part| i16x8::new(from_fn(|lane| row[8 * part + lane].into())))),
            largest: weights.map(|row| row.iter().fold(0, |most, it| it.unsigned_abs().max(most))),
        }
    }
}

/// A processor whose vectors multiply bytes.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "wasm32", feature = "relaxed-simd")
))]
pub trait ByteVectors: Copy {
    /// Sixteen `i32`. At some levels of optimisation the compiler takes a plain array apart, which
    /// makes the network several times slower.
    type Sums: Copy;
    const ZERO: Self::Sums;

    /// Adds to each sum the dot product of four neighbouring weights and the factors.
    fn add_dot_products(self, sums: Self::Sums, weights: &[i8; 64], factors: [u8; 4])
    -> Self::Sums;

    /// As [`add_scaled`].
    fn add_scaled(self, sums: Self::Sums, totals: &mut [i16; 16]);
}

/// Divides each sum by 2^[`PRODUCT_SHIFT`], and adds it to its total. Both steps saturate.
#[inline(always)]
pub fn add_scaled<const COUNT: usize>(sums: [i32; COUNT], totals: &mut [i16; COUNT]) {
    for (total, sum) in totals.iter_mut().zip(sums) {
        let rounded = sum.wrapping_add(1 << (PRODUCT_SHIFT - 1)) >> PRODUCT_SHIFT;
        *total = total.saturating_add(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    }
}

/// Multiplies every weight. The inputs share the loads of the weights.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
pub fn add_dense<V: ByteVectors, const COUNT: usize>(
    vectors: V,
    matrix: &[ByteBlock],
    inputs: Inputs<u8>,
    totals: &mut [Row<i16>; COUNT],
) {
    add_dense_part::<V, COUNT, 4>(vectors, matrix, inputs, totals, 0);
}

/// The same for some quarters of each total, from the `first` on.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "wasm32", feature = "relaxed-simd")
))]
#[inline(always)]
pub fn add_dense_part<V: ByteVectors, const COUNT: usize, const QUARTERS: usize>(
    vectors: V,
    matrix: &[ByteBlock],
    inputs: Inputs<u8>,
    totals: &mut [Row<i16>; COUNT],
    first: usize,
) {
    let mut sums = [[V::ZERO; QUARTERS]; COUNT];
    for (part, block) in matrix.iter().enumerate() {
        let inputs = inputs.for_block::<COUNT>(part);
        for (index, rows) in block.interleaved.as_chunks::<4>().0.iter().enumerate() {
            for input in 0..COUNT {
                let factors = inputs[input].0.as_chunks().0[index];
                for quarter in 0..QUARTERS {
                    let sums = &mut sums[input][quarter];
                    *sums = vectors.add_dot_products(*sums, &rows[first + quarter].0, factors);
                }
            }
        }
    }
    for (totals, sums) in totals.iter_mut().zip(sums) {
        for (totals, sums) in totals.0.as_chunks_mut().0[first..].iter_mut().zip(sums) {
            vectors.add_scaled(sums, totals);
        }
    }
}

/// Skips the inputs that are 0, which most are. It adds in 16 bits for as long as nothing can
/// overflow, since every processor's vectors can multiply those.
#[inline(never)]
pub fn add_sparse(matrix: &[ByteBlock], input: Inputs<u8>, totals: &mut Row<i16>) {
    let mut sums = [0; LANES];
    let mut carry = |short_sums: [i16x8; LANES / 8]| {
        for (sums, short_sums) in sums.as_chunks_mut::<8>().0.iter_mut().zip(short_sums) {
            let short_sums = short_sums.to_array();
            *sums = from_fn(|lane| i32::wrapping_add(sums[lane], short_sums[lane].into()));
        }
    };
    for (part, block) in matrix.iter().enumerate() {
        let [row] = input.for_block(part);
        let mut active = active_lanes(row);
        while active != 0 {
            let mut short_sums = [i16x8::ZERO; LANES / 8];
            let mut room = i32::from(i16::MAX);
            while active != 0 {
                let index = active.trailing_zeros() as usize % LANES;
                room -= i32::from(row.0[index]) * i32::from(block.largest[index]);
                if room < 0 {
                    break;
                }
                active &= active - 1;
                let factor = i16x8::splat(row.0[index].into());
                short_sums =
                    from_fn(|part| short_sums[part] + block.by_input[index][part] * factor);
            }
            carry(short_sums);
        }
    }
    add_scaled(sums, &mut totals.0);
}

/// A bit for each lane that is not 0.
#[inline(always)]
fn active_lanes(row: &Row<u8>) -> u64 {
    let idle = |sixteen: &[u8; 16]| u8x16::new(*sixteen).simd_eq(u8x16::ZERO).to_bitmask();
    let parts = row.0.as_chunks().0.iter().rev();
    !parts.fold(0, |bits, sixteen| bits << 16 | u64::from(idle(sixteen)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::{Cpu, Portable, with_dot_products};
    use crate::rng::Rng;

    #[test]
    fn products_are_exact_up_to_the_largest_numbers() {
        let mut rng = Rng::new(1);
        for (lowest_weight, lowest_input) in [(-127, -200), (-127, 0), (127, 127), (100, -999)] {
            let mut from = |lowest: i32| lowest + rng.below((128 - lowest) as u32) as i32;
            let weights: [[i8; LANES]; LANES] = from_fn(|_| from_fn(|_| from(lowest_weight) as i8));
            let input = Row(from_fn(|_| from(lowest_input).max(0) as u8));
            let expected = Row(from_fn(|output| {
                let product = |lane: usize| weights[lane][output] as i32 * input.0[lane] as i32;
                let sum: i32 = (0..LANES).map(product).sum();
                (sum + 8).div_euclid(16).clamp(-32768, 32767) as i16
            }));
            let matrix = [ByteBlock::new(weights)];
            let mut totals = [[Row([0; LANES])]; 2];
            let input = Inputs::narrow(std::slice::from_ref(&input));
            Portable.add_byte_products(&matrix, input, &mut totals[0]);
            with_dot_products!(|cpu| cpu.add_byte_products(&matrix, input, &mut totals[1]));
            assert_eq!(totals, [[expected]; 2]);
        }
    }
}
