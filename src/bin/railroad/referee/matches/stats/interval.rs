//! A 95% interval for a mean score that also holds for few games, and for lopsided ones.
//!
//! The normal approximation trusts the spread that it has seen, which is too small when a rare
//! result has not come up yet. So for each end the worst result on that side is added as one more
//! pair, and the end is a quantile of the beta distribution with the mean and variance that this gives.
//! That approximates Gaffke's bound, and for pairs that are all won or lost it is Clopper and Pearson's.

use statrs::function::beta::inv_beta_reg;

/// The weight of the added pair. 1 would keep the promise with more than is needed to spare.
const ADDED_PAIRS: f64 = 0.8;
const TAIL: f64 = 0.025;

/// Independent observations of one or two games each.
#[derive(Clone, Copy)]
pub struct Spread {
    pub observations: f64,
    pub games: f64,
    pub mean: f64,
    /// The sum of the squares by which the observations' points miss the mean.
    pub squared_error: f64,
}

impl Spread {
    pub fn interval(self) -> [f64; 2] {
        let for_opponent = Spread { mean: 1.0 - self.mean, ..self };
        [self.lower_end(), 1.0 - for_opponent.lower_end()]
    }

    /// The same results so many times over.
    pub fn times(self, factor: f64) -> Spread {
        let Spread { observations, games, mean, squared_error } = self;
        let [observations, games, squared_error] =
            [observations, games, squared_error].map(|sum| sum * factor);
        Spread { observations, games, mean, squared_error }
    }

    fn lower_end(self) -> f64 {
        if self.mean <= 0.0 {
            return 0.0;
        }
        let games = self.games + 2.0 * ADDED_PAIRS;
        let observations = self.observations + ADDED_PAIRS;
        let mean = self.mean * self.games / games;
        let squared_error = self.squared_error
            + (self.games * (self.mean - mean)).powi(2) / self.observations
            + ADDED_PAIRS * (2.0 * mean).powi(2);
        let variance = squared_error / games.powi(2) * observations / (observations + 1.0);
        // No scores from 0 to 1 vary more than this allows, but estimates of their spread may.
        let concentration = (mean * (1.0 - mean) / variance - 1.0).max(observations.min(1.0));
        inv_beta_reg(mean * concentration, (1.0 - mean) * concentration, TAIL).min(self.mean)
    }
}
