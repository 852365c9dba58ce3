//! Chance that a forked process does not share with its parent.

use std::sync::atomic::{AtomicU32, Ordering};

use railroad_engine::rng::{Rng, mix};

/// The process in which an object without a seed has last drawn its own.
pub struct Unseeded(AtomicU32);

impl Unseeded {
    pub fn unless(seed: Option<u64>) -> Option<Unseeded> {
        seed.is_none().then(|| Unseeded(std::process::id().into()))
    }

    /// A fresh seed, the first time that this is asked in another process.
    pub fn seed_after_fork(&self) -> Option<u64> {
        let process = std::process::id();
        (self.0.swap(process, Ordering::Relaxed) != process)
            .then(|| mix(Rng::seeded_or_fresh(None).next_u64(), process.into()))
    }
}
