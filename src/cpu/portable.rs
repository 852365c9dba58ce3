//! The operations for any processor.

use super::Cpu;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    // A function of its own, as on the other processors, since one huge function is slow to compile.
    #[inline(never)]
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
