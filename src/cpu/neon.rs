//! The operations for 64-bit ARM processors with NEON's dot products of bytes. Without those, the
//! portable code is the shorter one: the compiler gives it NEON's vectors too.

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;
use std::sync::LazyLock;

use super::products::{self, ByteVectors};
use super::{ByteBlock, Cpu, Inputs, PRODUCT_SHIFT, Portable, Row};

/// Proof that the processor has them.
#[derive(Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> =
            LazyLock::new(|| std::env::var_os("RAILROAD_PORTABLE").is_none());
        (*USABLE && is_aarch64_feature_detected!("dotprod")).then_some(Neon(()))
    }
}

impl Cpu for Neon {
    const NAME: &str = "neon-dotprod";

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "dotprod")]
        fn with_dot_products<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found the feature.
        unsafe { with_dot_products(work) }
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
        products::add_dense(self, matrix, inputs, totals);
    }
}

impl ByteVectors for Neon {
    type Sums = [int32x4_t; 4];
    // SAFETY: any bits are valid in both types.
    const ZERO: Self::Sums = unsafe { transmute([0i32; 16]) };

    #[inline(always)]
    fn add_dot_products(
        self,
        mut sums: Self::Sums,
        weights: &[i8; 64],
        factors: [u8; 4],
    ) -> Self::Sums {
        // SAFETY: `detect` found the dot products, and any bits are valid in both types.
        unsafe {
            let weights = transmute::<[i8; 64], [int8x16_t; 4]>(*weights);
            // Factors under 128 are the same as signed bytes.
            let factors = vreinterpretq_s8_s32(vdupq_n_s32(i32::from_le_bytes(factors)));
            for quarter in 0..4 {
                sums[quarter] = sdot(sums[quarter], weights[quarter], factors);
            }
        }
        sums
    }

    /// The compiler would take the vectors apart for this.
    #[inline(always)]
    fn add_scaled(self, sums: Self::Sums, totals: &mut [i16; 16]) {
        // SAFETY: every such processor has NEON, and any bits are valid in both types.
        unsafe {
            let [low, high] = transmute::<[i16; 16], [int16x8_t; 2]>(*totals);
            let scaled = |one, other| {
                vqrshrn_high_n_s32::<PRODUCT_SHIFT>(vqrshrn_n_s32::<PRODUCT_SHIFT>(one), other)
            };
            let sums = [
                vqaddq_s16(low, scaled(sums[0], sums[1])),
                vqaddq_s16(high, scaled(sums[2], sums[3])),
            ];
            *totals = transmute::<[int16x8_t; 2], [i16; 16]>(sums);
        }
    }
}

/// Rust's `vdotq_s32` is not stable yet.
#[inline]
#[target_feature(enable = "dotprod")]
fn sdot(mut sums: int32x4_t, weights: int8x16_t, factors: int8x16_t) -> int32x4_t {
    // SAFETY: it touches only these registers.
    unsafe {
        asm!(
            "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
            inout(vreg) sums,
            in(vreg) weights,
            in(vreg) factors,
            options(pure, nomem, nostack, preserves_flags)
        );
    }
    sums
}
