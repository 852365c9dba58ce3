//! The dense layers in WebAssembly's vectors. They multiply only words, and a browser keeps just
//! fourteen in registers. So the outputs are worked out four at a time, for all inputs at once.

use std::arch::wasm32::*;

use super::layers::{Block, LANES, Row};
use crate::cpu::Cpu;

/// Each input times the matrix. Inside a larger function a browser would spill the sums.
#[inline(never)]
pub fn products<const WIDTH: usize, const COUNT: usize>(
    _: impl Cpu,
    matrix: &[Block<i8>; WIDTH],
    inputs: &[[Row<u8>; WIDTH]; COUNT],
) -> [[[i32; 16]; 4]; COUNT] {
    let mut words = [[[[0; 2]; LANES]; WIDTH]; COUNT];
    for (words, row) in words.as_flattened_mut().iter_mut().zip(inputs.as_flattened()) {
        for (word, &activation) in words.iter_mut().zip(&row.0) {
            *word = u16::from(activation).to_le_bytes();
        }
    }
    let mut products = [[[0; 16]; 4]; COUNT];
    for strip in 0..LANES / 4 {
        // A vector has two sums for each of two outputs.
        let mut sums = [[i32x4_splat(0); 2]; COUNT];
        for (group, rows) in matrix.as_flattened().as_chunks::<4>().0.iter().enumerate() {
            let weights = rows[strip / 4].0.as_chunks::<8>().0;
            let [low, high] =
                [widened(weights[strip % 4 * 2]), widened(weights[strip % 4 * 2 + 1])];
            for (sums, words) in sums.iter_mut().zip(&words) {
                let four = words.as_flattened().as_flattened().as_chunks().0[group];
                let factors = u64x2_splat(u64::from_le_bytes(four));
                sums[0] = i32x4_add(sums[0], i32x4_dot_i16x8(low, factors));
                sums[1] = i32x4_add(sums[1], i32x4_dot_i16x8(high, factors));
            }
        }
        for (products, [low, high]) in products.iter_mut().zip(sums) {
            let even = i32x4_shuffle::<0, 2, 4, 6>(low, high);
            let whole = i32x4_add(even, i32x4_shuffle::<1, 3, 5, 7>(low, high));
            products.as_flattened_mut().as_chunks_mut().0[strip] = lanes(whole);
        }
    }
    products
}

#[inline(always)]
fn widened([a, b, c, d, e, f, g, h]: [i8; 8]) -> v128 {
    i16x8(a.into(), b.into(), c.into(), d.into(), e.into(), f.into(), g.into(), h.into())
}

#[inline(always)]
fn lanes(sums: v128) -> [i32; 4] {
    use i32x4_extract_lane as lane;
    [lane::<0>(sums), lane::<1>(sums), lane::<2>(sums), lane::<3>(sums)]
}
