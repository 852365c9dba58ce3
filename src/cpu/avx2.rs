//! The operations for x86-64 processors with AVX2.

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::Cpu;

/// Proof that the processor has POPCNT, LZCNT, BMI1, BMI2, FMA and AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            std::env::var_os("RAILROAD_PORTABLE").is_none()
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("fma")
                && is_x86_feature_detected!("avx2")
        });
        USABLE.then_some(Avx2(()))
    }
}

impl Cpu for Avx2 {
    const NAME: &str = "avx2";
    const VECTOR_BITS: u32 = 256;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn select(self, bits: u64, rank: u32) -> u32 {
        // SAFETY: `self` exists, so the processor has BMI2.
        unsafe { _pdep_u64(1 << rank, bits) }.trailing_zeros()
    }

    type Sums = [__m256i; 2];

    #[inline(always)]
    fn add_byte_products(
        self,
        mut sums: Self::Sums,
        weights: &[i8; 64],
        factors: [u8; 4],
    ) -> Self::Sums {
        // SAFETY: the processor has AVX2, and any bits are valid in both types.
        unsafe {
            let weights = std::mem::transmute::<[i8; 64], [__m256i; 2]>(*weights);
            let factors = _mm256_set1_epi32(i32::from_le_bytes(factors));
            for half in 0..2 {
                let pairs = _mm256_maddubs_epi16(factors, weights[half]);
                let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
                sums[half] = _mm256_add_epi32(sums[half], fours);
            }
        }
        sums
    }
}

impl super::Sums for [__m256i; 2] {
    // SAFETY: any bits are valid in both types.
    const ZERO: Self = unsafe { std::mem::transmute([0i32; 16]) };

    #[inline(always)]
    fn to_array(self) -> [i32; 16] {
        // SAFETY: as above.
        unsafe { std::mem::transmute(self) }
    }
}
