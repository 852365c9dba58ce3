//! The operations for x86-64 processors with AVX-512.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::avx2::Avx2;
use super::products::{self, ByteVectors};
use super::{ByteBlock, Cpu, Inputs, Row};

/// Proof that the processor also has AVX-512, and with `VNNI` its dot products of bytes.
#[derive(Clone, Copy)]
pub(crate) struct Avx512<const VNNI: bool>(Avx2);

impl<const VNNI: bool> Avx512<VNNI> {
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            std::env::var_os("RAILROAD_NO_AVX512").is_none()
                && is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512vl")
        });
        let is_usable = *USABLE && (!VNNI || is_x86_feature_detected!("avx512vnni"));
        Avx2::<false>::detect().filter(|_| is_usable).map(Avx512)
    }
}

impl<const VNNI: bool> Cpu for Avx512<VNNI> {
    const NAME: &str = if VNNI { "avx512-vnni" } else { "avx512" };
    const VECTOR_BITS: u32 = 512;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2")]
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]
        fn with_vnni<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,fma,avx2")]
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
        fn without_vnni<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { if VNNI { with_vnni(work) } else { without_vnni(work) } }
    }

    #[inline(always)]
    fn select(self, bits: u64, rank: u32) -> u32 {
        self.0.select(bits, rank)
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

impl<const VNNI: bool> ByteVectors for Avx512<VNNI> {
    type Sums = __m512i;
    // SAFETY: any bits are valid in both types.
    const ZERO: __m512i = unsafe { transmute([0i32; 16]) };

    #[inline(always)]
    fn add_dot_products(self, sums: __m512i, weights: &[i8; 64], factors: [u8; 4]) -> __m512i {
        // SAFETY: `detect` found what each branch needs, and any bits are valid in both types.
        unsafe {
            let factors = _mm512_set1_epi32(i32::from_le_bytes(factors));
            let weights = transmute::<[i8; 64], __m512i>(*weights);
            if VNNI {
                _mm512_dpbusd_epi32(sums, factors, weights)
            } else {
                let pairs = _mm512_maddubs_epi16(factors, weights);
                _mm512_add_epi32(sums, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)))
            }
        }
    }

    #[inline(always)]
    fn add_scaled(self, sums: __m512i, totals: &mut [i16; 16]) {
        // SAFETY: any bits are valid in both types.
        products::add_scaled(unsafe { transmute::<__m512i, [i32; 16]>(sums) }, totals);
    }
}
