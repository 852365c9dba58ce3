//! The operations for any processor.

use super::Cpu;
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use plain_products as products;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use sse2_products as products;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn select(self, mut bits: u64, rank: u32) -> u32 {
        for _ in 0..rank {
            bits &= bits.wrapping_sub(1);
        }
        bits.trailing_zeros()
    }

    type Sums = products::Sums;

    #[inline(always)]
    fn add_byte_products(
        self,
        sums: Self::Sums,
        weights: &[i8; 64],
        factors: [u8; 4],
    ) -> Self::Sums {
        products::add(sums, weights, factors)
    }
}

/// SSE2 is part of every x86-64 processor, but the compiler does not find its instruction.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2_products {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    pub type Sums = [__m128i; 4];

    #[inline(always)]
    pub fn add(mut sums: Sums, weights: &[i8; 64], factors: [u8; 4]) -> Sums {
        // SAFETY: the build is for SSE2, and any bits are valid in both types.
        unsafe {
            let weights = transmute::<[i8; 64], [__m128i; 4]>(*weights);
            // It multiplies only words, so the even and the odd bytes go apart.
            let factors = _mm_set1_epi32(i32::from_le_bytes(factors));
            let even_factors = _mm_and_si128(factors, _mm_set1_epi16(0xff));
            let odd_factors = _mm_srli_epi16::<8>(factors);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                let even_weights = _mm_srai_epi16::<8>(_mm_slli_epi16::<8>(weights));
                let even = _mm_madd_epi16(even_weights, even_factors);
                let odd = _mm_madd_epi16(_mm_srai_epi16::<8>(weights), odd_factors);
                *sum = _mm_add_epi32(*sum, _mm_add_epi32(even, odd));
            }
        }
        sums
    }

    impl crate::cpu::Sums for Sums {
        // SAFETY: any bits are valid in both types.
        const ZERO: Self = unsafe { transmute([0i32; 16]) };

        #[inline(always)]
        fn to_array(self) -> [i32; 16] {
            // SAFETY: as above.
            unsafe { transmute(self) }
        }
    }
}

/// Tests compare it with the others on every processor.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(crate) mod plain_products {
    pub type Sums = [i32; 16];

    #[inline(always)]
    pub fn add(mut sums: Sums, weights: &[i8; 64], factors: [u8; 4]) -> Sums {
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
            let product = |lane: usize| i16::from(weights[lane]) * i16::from(factors[lane]);
            *sum += i32::from(product(0) + product(1)) + i32::from(product(2) + product(3));
        }
        sums
    }

    impl crate::cpu::Sums for Sums {
        const ZERO: Self = [0; 16];

        #[inline(always)]
        fn to_array(self) -> [i32; 16] {
            self
        }
    }
}
