//! The choice, at run time, between portable code and POPCNT, BMI2 and AVX2.
//!
//! Hot loops are written once, generic over [`Cpu`], and compiled twice. This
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
}

/// Plain Rust, for any processor.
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

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::sync::LazyLock;

    /// Proof that the processor has POPCNT, LZCNT, BMI1, BMI2 and AVX2.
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
                    && is_x86_feature_detected!("avx2")
            });
            USABLE.then_some(Avx2(()))
        }
    }

    impl super::Cpu for Avx2 {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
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
    }
}
