//! The constants of the search that users can set, so that matches can tune them.

use crate::bot::eval::Forecast;

/// Each is in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// PUCT's weight on a move's prior, against its results.
    pub exploration: u32,
    /// How much worse than its parent an untried move is taken to be.
    pub fpu_reduction: u32,
    /// The policy's log probabilities are divided by this.
    pub policy_temperature: u32,
    /// What a point of margin is worth beside a win. Enough to press on when the game
    /// is decided, too little to risk the game for.
    pub margin_utility: u32,
    /// How much less the visits of a bad move count in its position's value.
    pub noise_pruning: u32,
    /// How much sharper the priors are among the tiles on the same two cells. Those mostly
    /// lead to the same game, so a visit to other cells tells more.
    pub tile_sharpening: u32,
    /// What is taken off the log priors of all but the likeliest tile on the same two cells.
    /// Unlike sharpening, that also parts tiles that are nearly equal.
    pub tile_penalty: u32,
}

impl Tuning {
    pub const DEFAULT: Tuning = Tuning {
        exploration: 1350,
        fpu_reduction: 150,
        policy_temperature: 1600,
        margin_utility: 8,
        noise_pruning: 2000,
        tile_sharpening: 1500,
        tile_penalty: 1500,
    };
}

impl Forecast {
    /// What the search maximises, unless it is tuned otherwise.
    pub fn utility(self) -> f32 {
        self.tuned_utility(&Tuning::DEFAULT)
    }

    #[inline(always)]
    pub(super) fn tuned_utility(self, tuning: &Tuning) -> f32 {
        self.win + from_thousandths(tuning.margin_utility) * self.margin
    }
}

#[inline(always)]
pub fn from_thousandths(thousandths: u32) -> f32 {
    thousandths as f32 * 0.001
}
