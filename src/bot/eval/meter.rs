//! What the network's layers cost, for `railroad bench --layers`.

use std::time::Duration;

use web_time::Instant;

use super::layers::LANES;

#[derive(Clone, Copy, Default)]
pub struct Meter {
    pub is_on: bool,
    pub multiply_adds: u64,
    /// Also of what lies between the products: look-ups, sums over neighbours and cut-offs.
    pub time: Duration,
}

impl Meter {
    #[inline(always)]
    pub fn start(&self) -> Option<Instant> {
        self.is_on.then(Instant::now)
    }

    /// `products` counts each block of weights once for each input that it multiplied.
    #[inline(always)]
    pub fn stop(&mut self, started: Option<Instant>, products: impl FnOnce() -> usize) {
        if let Some(started) = started {
            self.time += started.elapsed();
            self.multiply_adds += (products() * LANES * LANES) as u64;
        }
    }
}
