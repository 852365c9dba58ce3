//! The operations for x86-64 processors with AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::products::{self, ByteVectors};
use super::{ByteBlock, Cpu, Inputs, Row};

/// Proof that the processor has POPCNT, LZCNT, BMI1, BMI2, FMA and AVX2, and with `VNNI` the dot
/// products of bytes that come without AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Avx2<const VNNI: bool = false>(());

impl<const VNNI: bool> Avx2<VNNI> {
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            std::env::var_os("RAILROAD_PORTABLE").is_none()
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("fma")
                && is_x86_feature_detected!("avx2")
        });
        (*USABLE && (!VNNI || is_x86_feature_detected!("avxvnni"))).then_some(Avx2(()))
    }
}

impl<const VNNI: bool> Cpu for Avx2<VNNI> {
    const NAME: &str = if VNNI { "avx-vnni" } else { "avx2" };
    const VECTOR_BITS: u32 = 256;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2,avxvnni")]
        fn with_vnni<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2")]
        fn without_vnni<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { if VNNI { with_vnni(work) } else { without_vnni(work) } }
    }

    #[inline(always)]
    fn select(self, bits: u64, rank: u32) -> u32 {
        // SAFETY: `self` exists, so the processor has BMI2.
        unsafe { _pdep_u64(1 << rank, bits) }.trailing_zeros()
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

impl<const VNNI: bool> ByteVectors for Avx2<VNNI> {
    type Sums = [__m256i; 2];
    // SAFETY: any bits are valid in both types.
    const ZERO: Self::Sums = unsafe { transmute([0i32; 16]) };

    #[inline(always)]
    fn add_dot_products(
        self,
        mut sums: Self::Sums,
        weights: &[i8; 64],
        factors: [u8; 4],
    ) -> Self::Sums {
        // SAFETY: `detect` found what each branch needs, and any bits are valid in both types.
        unsafe {
            let weights = transmute::<[i8; 64], [__m256i; 2]>(*weights);
            let factors = _mm256_set1_epi32(i32::from_le_bytes(factors));
            for half in 0..2 {
                sums[half] = if VNNI {
                    _mm256_dpbusd_avx_epi32(sums[half], factors, weights[half])
                } else {
                    let pairs = _mm256_maddubs_epi16(factors, weights[half]);
                    _mm256_add_epi32(sums[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
                };
            }
        }
        sums
    }

    #[inline(always)]
    fn add_scaled(self, sums: Self::Sums, totals: &mut [i16; 16]) {
        // SAFETY: any bits are valid in both types.
        products::add_scaled(unsafe { transmute::<Self::Sums, [i32; 16]>(sums) }, totals);
    }
}
