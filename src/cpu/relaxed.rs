//! The operations for WebAssembly with relaxed SIMD, which has dot products of bytes.
//!
//! A browser refuses a whole module for one instruction that it lacks. So the package's module has
//! another in its place, until `bindings/js/lib/dot-products.js` finds that it may put it back.

use std::arch::wasm32::*;
use std::hint::black_box;
use std::mem::transmute;
use std::sync::LazyLock;

use super::products::{self, ByteVectors};
use super::{ByteBlock, Cpu, Inputs, PRODUCT_SHIFT, Portable, Row};

/// Proof that the instruction is there, and gives exact products.
#[derive(Clone, Copy)]
pub(crate) struct Relaxed(());

impl Relaxed {
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            let (weights, factors) = black_box(([-127; 64], [127; 4]));
            let [sums, ..] = Relaxed(()).add_dot_products(Relaxed::ZERO, &weights, factors);
            i32x4_extract_lane::<0>(sums) == -4 * 127 * 127
        });
        USABLE.then_some(Relaxed(()))
    }
}

impl Cpu for Relaxed {
    const NAME: &str = "relaxed-simd";

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "relaxed-simd")]
        fn with_dot_products<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        with_dot_products(work)
    }

    #[inline(always)]
    fn select(self, bits: u64, rank: u32) -> u32 {
        Portable.select(bits, rank)
    }

    #[inline(always)]
    fn add_byte_products<const COUNT: usize>(
        self,
        matrix: &[ByteBlock],
        inputs: Inputs<u8>,
        totals: &mut [Row<i16>; COUNT],
    ) {
        // The sums of a whole row would not fit the registers that a browser has on x86-64.
        products::add_dense_part::<_, COUNT, 2>(self, matrix, inputs, totals, 0);
        products::add_dense_part::<_, COUNT, 2>(self, matrix, inputs, totals, 2);
    }
}

impl ByteVectors for Relaxed {
    type Sums = [v128; 4];
    const ZERO: Self::Sums = [i32x4(0, 0, 0, 0); 4];

    #[inline(always)]
    fn add_dot_products(
        self,
        mut sums: Self::Sums,
        weights: &[i8; 64],
        factors: [u8; 4],
    ) -> Self::Sums {
        // SAFETY: any bits are valid in both types.
        let weights = unsafe { transmute::<[i8; 64], [v128; 4]>(*weights) };
        // Processors may differ only for factors of 128 or more.
        let factors = i32x4_splat(i32::from_le_bytes(factors));
        for (sums, weights) in sums.iter_mut().zip(weights) {
            *sums = i32x4_relaxed_dot_i8x16_i7x16_add(weights, factors, *sums);
        }
        sums
    }

    #[inline(always)]
    fn add_scaled(self, sums: Self::Sums, totals: &mut [i16; 16]) {
        let half = i32x4_splat(1 << (PRODUCT_SHIFT - 1));
        let scaled = sums.map(|sums| i32x4_shr(i32x4_add(sums, half), PRODUCT_SHIFT as u32));
        // SAFETY: any bits are valid in both types.
        unsafe {
            let [low, high] = transmute::<[i16; 16], [v128; 2]>(*totals);
            *totals = transmute::<[v128; 2], [i16; 16]>([
                i16x8_add_sat(low, i16x8_narrow_i32x4(scaled[0], scaled[1])),
                i16x8_add_sat(high, i16x8_narrow_i32x4(scaled[2], scaled[3])),
            ]);
        }
    }
}
