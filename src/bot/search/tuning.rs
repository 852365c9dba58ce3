//! The constants of the search that users can set, so that matches can tune them.

use crate::bot::eval::Forecast;

/// Each is in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// PUCT's weight on a move's prior, against its results.
    pub exploration: u32,
    /// The share of that which a new node has. With few visits a node does best to follow one line.
    pub early_exploration: u32,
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
    /// What a move's log probability gains for a unit of utility in the [`super::history`].
    pub history: u32,
    /// What the choice of a move takes off its utility, over the root of its visits.
    pub caution: u32,
}

impl Tuning {
    pub const DEFAULT: Tuning = Tuning {
        exploration: 1250,
        early_exploration: 430,
        fpu_reduction: 120,
        policy_temperature: 1950,
        margin_utility: 8,
        noise_pruning: 2000,
        tile_sharpening: 1500,
        tile_penalty: 1500,
        history: 7000,
        caution: 950,
    };

    /// A level's strength is promised, and the efforts in a weights file were found with these.
    pub const OF_LEVELS: Tuning = Tuning {
        exploration: 1350,
        early_exploration: 1000,
        fpu_reduction: 150,
        policy_temperature: 1600,
        margin_utility: 8,
        noise_pruning: 2000,
        tile_sharpening: 1500,
        tile_penalty: 1500,
        history: 0,
        caution: 0,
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
