//! Seeded random numbers. The generator lives here, not in a crate, because a
//! seed must give the same games in every release.

use std::hash::{BuildHasher, RandomState};

/// A wyrand generator: one addition and one wide multiplication a draw.
///
/// ```
/// use railroad_engine::game::{Position, Rules, Side};
/// use railroad_engine::rng::{Rng, mix};
///
/// let start = Position::new(&Rules::default(), Side::Rail);
/// let opening = |game| start.random_move(&mut Rng::new(mix(7, game)));
/// assert!(opening(1) == opening(1) && opening(1) != opening(2));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    // The published wyrand constants.
    const STEP: u64 = 0xa076_1d64_78bd_642f;
    const MIX: u64 = 0xe703_7ed1_a0b4_28db;

    /// The same numbers for the same seed, on every machine.
    pub fn new(seed: u64) -> Rng {
        // One round first, so that neighbouring seeds start far apart.
        Rng(Rng(seed).next_u64())
    }

    /// The seed given, or a different one on each run.
    pub fn seeded_or_fresh(seed: Option<u64>) -> Rng {
        // In WebAssembly the hasher starts the same each time.
        Rng::new(seed.unwrap_or_else(|| RandomState::new().hash_one(web_time::Instant::now())))
    }

    /// All that its next numbers depend on.
    pub fn state(&self) -> u64 {
        self.0
    }

    /// Goes on from a [state](Rng::state).
    pub fn from_state(state: u64) -> Rng {
        Rng(state)
    }

    /// Any number.
    #[inline(always)]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(Rng::STEP);
        folded_product(self.0, self.0 ^ Rng::MIX)
    }

    /// A number from 0 up to, but not including, 1.
    #[inline(always)]
    pub fn fraction(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    /// A number in `0..bound`.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.two_below(bound, 1).0
    }

    /// Two independent numbers from one draw. The bias is under `bound / 2^32`.
    #[inline(always)]
    pub(crate) fn two_below(&mut self, first: u32, second: u32) -> (u32, u32) {
        let bits = self.next_u64();
        let scale = |half: u64, bound: u32| ((half * u64::from(bound)) >> 32) as u32;
        (scale(bits >> 32, first), scale(bits & 0xffff_ffff, second))
    }
}

/// Folds a word into a hash or a seed.
///
/// ```
/// assert_ne!(railroad_engine::rng::mix(7, 1), railroad_engine::rng::mix(7, 2));
/// ```
#[inline(always)]
pub fn mix(hash: u64, word: u64) -> u64 {
    folded_product(hash.wrapping_add(Rng::STEP) ^ word, Rng::MIX)
}

#[inline(always)]
fn folded_product(left: u64, right: u64) -> u64 {
    let product = u128::from(left) * u128::from(right);
    (product >> 64) as u64 ^ product as u64
}
