//! The choice, at run time, between portable code, AVX2 and AVX-512.
//!
//! Hot loops are written once, generic over [`Cpu`], and compiled for each. This
//! module needs `unsafe` because calling code built for instructions that the
//! processor lacks is undefined; an `Avx2` value is the proof that it has them.

#![allow(unsafe_code)]

/// The operations that have a faster form on some processors.
/// Every implementation gives the same results.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Runs `work` compiled for this processor. Only code that is inlined into
    /// the closure gains, hence the `#[inline(always)]` along the hot paths.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The position of the set bit that has `rank` set bits below it.
    fn select(self, bits: u64, rank: u32) -> u32;

    #[cfg(feature = "bot")]
    const VECTOR_BITS: u32 = 128;

    /// Adds to each sum the dot product of `pair` and two neighbouring weights.
    #[cfg(feature = "bot")]
    #[inline(always)]
    fn add_pair_products(self, sums: [i32; 16], weights: &[i16; 32], pair: [i16; 2]) -> [i32; 16] {
        let mut sums = sums;
        // In this shape the compiler finds NEON's widening multiplications.
        for (sums, weights) in
            sums.as_chunks_mut::<4>().0.iter_mut().zip(weights.as_chunks::<8>().0)
        {
            let mut products = [0; 8];
            for lane in 0..8 {
                products[lane] = i32::from(weights[lane]).wrapping_mul(pair[lane % 2].into());
            }
            for (sum, [first, second]) in sums.iter_mut().zip(products.as_chunks().0) {
                *sum = sum.wrapping_add(first.wrapping_add(*second));
            }
        }
        sums
    }

    /// Adds to each sum its weight times `factor`, with one rounding.
    #[cfg(feature = "train")]
    #[inline(always)]
    fn add_products(self, sums: [f32; 16], weights: &[f32; 16], factor: f32) -> [f32; 16] {
        let mut sums = sums;
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum = weight.mul_add(factor, *sum);
        }
        sums
    }
}

/// For any processor.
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

    /// SSE2 is part of every x86-64 processor, but the compiler does not find its instruction.
    #[cfg(all(feature = "bot", target_arch = "x86_64", target_feature = "sse2"))]
    #[inline(always)]
    fn add_pair_products(self, sums: [i32; 16], weights: &[i16; 32], pair: [i16; 2]) -> [i32; 16] {
        use std::arch::x86_64::{__m128i, _mm_add_epi32, _mm_madd_epi16, _mm_set1_epi32};
        use std::mem::transmute;
        // SAFETY: the build is for SSE2, and any bits are valid in all these types.
        unsafe {
            let mut sums = transmute::<[i32; 16], [__m128i; 4]>(sums);
            let weights = transmute::<[i16; 32], [__m128i; 4]>(*weights);
            let pair = _mm_set1_epi32(transmute::<[i16; 2], i32>(pair));
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm_add_epi32(*sum, _mm_madd_epi16(weights, pair));
            }
            transmute::<[__m128i; 4], [i32; 16]>(sums)
        }
    }
}

/// `None` on older processors, and when `RAILROAD_PORTABLE` is set.
pub(crate) fn fast_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    return x86::Avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    return None::<Portable>;
}

/// Evaluates the body with `$cpu` bound to the best [`Cpu`] of this machine.
macro_rules! with_best_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::cpu::fast_cpu() {
            Some($cpu) => $crate::cpu::Cpu::run(
                $cpu,
                #[inline(always)]
                || $body,
            ),
            None => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_best_cpu;

/// `None` without AVX-512, and when `RAILROAD_PORTABLE` or `RAILROAD_NO_AVX512` is set.
#[cfg(feature = "bot")]
pub(crate) fn wide_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    return x86::wide::Avx512::detect();
    #[cfg(not(target_arch = "x86_64"))]
    return None::<Portable>;
}

/// As [`with_best_cpu`], with AVX-512 as a third choice. Only the network gains enough
/// from it to be compiled once more.
#[cfg(feature = "bot")]
macro_rules! with_widest_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::cpu::wide_cpu() {
            Some($cpu) => $crate::cpu::Cpu::run(
                $cpu,
                #[inline(always)]
                || $body,
            ),
            None => $crate::cpu::with_best_cpu!(|$cpu| $body),
        }
    };
}
#[cfg(feature = "bot")]
pub(crate) use with_widest_cpu;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::sync::LazyLock;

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

    impl super::Cpu for Avx2 {
        #[cfg(feature = "bot")]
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

        #[cfg(feature = "bot")]
        #[inline(always)]
        fn add_pair_products(
            self,
            sums: [i32; 16],
            weights: &[i16; 32],
            pair: [i16; 2],
        ) -> [i32; 16] {
            use std::mem::transmute;
            // SAFETY: the processor has AVX2, and any bits are valid in all these types.
            unsafe {
                let sums = transmute::<[i32; 16], [__m256i; 2]>(sums);
                let weights = transmute::<[i16; 32], [__m256i; 2]>(*weights);
                let pair = _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair));
                transmute::<[__m256i; 2], [i32; 16]>([
                    _mm256_add_epi32(sums[0], _mm256_madd_epi16(weights[0], pair)),
                    _mm256_add_epi32(sums[1], _mm256_madd_epi16(weights[1], pair)),
                ])
            }
        }
    }

    #[cfg(feature = "bot")]
    pub mod wide {
        use std::mem::transmute;

        use super::*;
        use crate::cpu::Cpu;

        /// Proof that the processor also has AVX-512, with its dot products.
        #[derive(Clone, Copy)]
        pub(crate) struct Avx512(Avx2);

        impl Avx512 {
            pub fn detect() -> Option<Avx512> {
                static USABLE: LazyLock<bool> = LazyLock::new(|| {
                    std::env::var_os("RAILROAD_NO_AVX512").is_none()
                        && is_x86_feature_detected!("avx512f")
                        && is_x86_feature_detected!("avx512bw")
                        && is_x86_feature_detected!("avx512dq")
                        && is_x86_feature_detected!("avx512vl")
                        && is_x86_feature_detected!("avx512vnni")
                });
                Avx2::detect().filter(|_| *USABLE).map(Avx512)
            }
        }

        impl Cpu for Avx512 {
            const VECTOR_BITS: u32 = 512;

            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2")]
                #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]
                fn enabled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` exists, so `detect` found these features.
                unsafe { enabled(work) }
            }

            #[inline(always)]
            fn select(self, bits: u64, rank: u32) -> u32 {
                self.0.select(bits, rank)
            }

            #[inline(always)]
            fn add_pair_products(
                self,
                sums: [i32; 16],
                weights: &[i16; 32],
                pair: [i16; 2],
            ) -> [i32; 16] {
                // SAFETY: the processor has VNNI, and any bits are valid in all these types.
                unsafe {
                    transmute::<__m512i, [i32; 16]>(_mm512_dpwssd_epi32(
                        transmute::<[i32; 16], __m512i>(sums),
                        transmute::<[i16; 32], __m512i>(*weights),
                        _mm512_set1_epi32(transmute::<[i16; 2], i32>(pair)),
                    ))
                }
            }

            #[cfg(feature = "train")]
            #[inline(always)]
            fn add_products(self, sums: [f32; 16], weights: &[f32; 16], factor: f32) -> [f32; 16] {
                // SAFETY: the processor has AVX-512, and any bits are valid in both types.
                unsafe {
                    transmute::<__m512, [f32; 16]>(_mm512_fmadd_ps(
                        transmute::<[f32; 16], __m512>(*weights),
                        _mm512_set1_ps(factor),
                        transmute::<[f32; 16], __m512>(sums),
                    ))
                }
            }
        }
    }
}
