//! The choice, at run time, between portable code, AVX2, AVX-512, NEON and relaxed SIMD.
//!
//! Hot loops are written once, generic over [`Cpu`], and compiled for each. This
//! module needs `unsafe` because calling code built for instructions that the
//! processor lacks is undefined; an `Avx2` value is the proof that it has them.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod products;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
mod relaxed;

use std::sync::LazyLock;

pub(crate) use portable::Portable;
pub use products::{ByteBlock, Inputs, LANES, PRODUCT_SHIFT, Row};

/// The operations that have a faster form on some processors.
/// Every implementation gives the same results.
pub trait Cpu: Copy + Send + Sync {
    const NAME: &str = "portable";

    /// Runs `work` compiled for this processor. Only code that is inlined into
    /// the closure gains, hence the `#[inline(always)]` along the hot paths.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The position of the set bit that has `rank` set bits below it.
    fn select(self, bits: u64, rank: u32) -> u32;

    const VECTOR_BITS: u32 = 128;

    /// Adds each of the first inputs times the matrix, scaled down by [`PRODUCT_SHIFT`], to its totals.
    #[inline(always)]
    fn add_byte_products<const COUNT: usize>(
        self,
        matrix: &[ByteBlock],
        inputs: Inputs<u8>,
        totals: &mut [Row<i16>; COUNT],
    ) {
        for (index, totals) in totals.iter_mut().enumerate() {
            products::add_sparse(matrix, inputs.skip(index), totals);
        }
    }

    /// Adds to each sum its weight times `factor`, with one rounding.
    #[inline(always)]
    fn add_products(self, sums: [f32; 16], weights: &[f32; 16], factor: f32) -> [f32; 16] {
        let mut sums = sums;
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum = weight.mul_add(factor, *sum);
        }
        sums
    }
}

/// `None` on older processors, and when `RAILROAD_PORTABLE` is set.
pub(crate) fn fast_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    return avx2::Avx2::<false>::detect();
    #[cfg(not(target_arch = "x86_64"))]
    return None::<Portable>;
}

/// Evaluates the body compiled for `$cpu`.
macro_rules! compiled_for {
    ($cpu:ident, $body:expr) => {
        $crate::cpu::Cpu::run(
            $cpu,
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use compiled_for;

/// Evaluates the body with `$cpu` bound to the best [`Cpu`] of this machine.
macro_rules! with_best_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::cpu::fast_cpu() {
            Some($cpu) => $crate::cpu::compiled_for!($cpu, $body),
            None => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_best_cpu;

/// AVX-512. `None` without it, and when `RAILROAD_PORTABLE` or `RAILROAD_NO_AVX512` is set.
pub(crate) fn wide_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    return avx512::Avx512::<false>::detect();
    #[cfg(not(target_arch = "x86_64"))]
    return None::<Portable>;
}

/// AVX-512, NEON or WebAssembly with the dot products of bytes, which older processors lack.
pub(crate) fn dot_product_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    let found = avx512::Avx512::<true>::detect();
    #[cfg(target_arch = "aarch64")]
    let found = neon::Neon::detect();
    #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
    let found = relaxed::Relaxed::detect();
    #[cfg(not(any(
        target_arch = "x86_64",
        target_arch = "aarch64",
        all(target_arch = "wasm32", feature = "relaxed-simd")
    )))]
    let found = None::<Portable>;
    found.filter(|_| *MAY_USE_DOT_PRODUCTS)
}

/// AVX2 with the dot products of bytes.
pub(crate) fn narrow_dot_product_cpu() -> Option<impl Cpu> {
    #[cfg(target_arch = "x86_64")]
    let found = avx2::Avx2::<true>::detect();
    #[cfg(not(target_arch = "x86_64"))]
    let found = None::<Portable>;
    found.filter(|_| *MAY_USE_DOT_PRODUCTS)
}

static MAY_USE_DOT_PRODUCTS: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("RAILROAD_NO_DOT_PRODUCTS").is_none());

/// As [`with_best_cpu`], with AVX-512 as a further choice. Each choice lengthens the build,
/// so this is only for long rows of numbers.
macro_rules! with_widest_cpu {
    (|$cpu:ident| $body:expr) => {
        match $crate::cpu::wide_cpu() {
            Some($cpu) => $crate::cpu::compiled_for!($cpu, $body),
            None => $crate::cpu::with_best_cpu!(|$cpu| $body),
        }
    };
}
pub(crate) use with_widest_cpu;

/// As [`with_widest_cpu`], but with the dot products of bytes where there are any.
macro_rules! with_dot_products {
    (|$cpu:ident| $body:expr) => {
        if let Some($cpu) = $crate::cpu::dot_product_cpu() {
            $crate::cpu::compiled_for!($cpu, $body)
        } else if let Some($cpu) = $crate::cpu::narrow_dot_product_cpu() {
            $crate::cpu::compiled_for!($cpu, $body)
        } else {
            $crate::cpu::with_widest_cpu!(|$cpu| $body)
        }
    };
}
pub(crate) use with_dot_products;
