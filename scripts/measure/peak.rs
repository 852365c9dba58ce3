//! Prints the most multiply-adds of bytes that one x86-64 core does with each vector path's
//! instructions, in billions a second. Nothing is loaded, and twelve sums are in flight.

use std::arch::asm;
use std::time::Instant;

const ROUNDS: usize = 100_000;
const SUMS: usize = 12;

/// `$step` adds `$products` products to the sum in register `\n`.
macro_rules! peak {
    ($name:literal, $feature:tt, $products:literal, $step:literal) => {
        if is_x86_feature_detected!($feature) {
            let nanoseconds = |_| {
                let started = Instant::now();
                for _ in 0..ROUNDS {
                    // SAFETY: the processor has the instructions, and they touch only registers.
                    unsafe {
                        asm!(".irp n,0,1,2,3,4,5,6,7,8,9,10,11", $step, ".endr", clobber_abi("C"))
                    };
                }
                started.elapsed().as_nanos()
            };
            let best = (0..500).map(nanoseconds).min().expect("a try");
            println!("peak, {}: {:.0}", $name, (ROUNDS * SUMS * $products) as f64 / best as f64);
        }
    };
}

fn main() {
    peak!("portable", "sse2", 8, "movdqa xmm14, xmm12; pmaddwd xmm14, xmm13; paddd xmm\\n, xmm14");
    peak!(
        "avx2",
        "avx2",
        32,
        "vpmaddubsw ymm14, ymm12, ymm13; vpmaddwd ymm14, ymm14, ymm15; vpaddd ymm\\n, ymm\\n, ymm14"
    );
    peak!("avx-vnni", "avxvnni", 32, "{{vex}} vpdpbusd ymm\\n, ymm12, ymm13");
    peak!(
        "avx512",
        "avx512bw",
        64,
        "vpmaddubsw zmm14, zmm12, zmm13; vpmaddwd zmm14, zmm14, zmm15; vpaddd zmm\\n, zmm\\n, zmm14"
    );
    peak!("avx512-vnni", "avx512vnni", 64, "vpdpbusd zmm\\n, zmm12, zmm13");
}
