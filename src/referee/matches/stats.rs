//! Elo and the sequential probability ratio test, from pairs of games.
//!
//! The two games of a pair share an opening, so they are not independent. The
//! pair is the unit here, with five outcomes: 0, ½, 1, 1½ or 2 points.

use serde::{Deserialize, Serialize};

/// The 97.5th percentile of the normal distribution.
const Z_95: f64 = 1.959_963_984_540_054;
/// The chance of each of the test's two errors.
pub const ERROR_RATE: f64 = 0.05;
/// The mean score of a game in each kind of pair.
const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// Pairs, counted by the half points that the first engine won in them.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Pentanomial(pub [u64; 5]);

/// A mean score, and its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

/// The logistic Elo difference; infinite for a score of 0 or 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Pentanomial {
    /// `None` without a pair.
    pub fn estimate(&self) -> Option<Estimate> {
        let pairs = self.0.iter().sum::<u64>() as f64;
        let average = |of: &dyn Fn(f64) -> f64| {
            self.0.iter().zip(SCORES).map(|(&count, score)| count as f64 * of(score)).sum::<f64>()
                / pairs
        };
        let mean = average(&|score| score);
        let (below, above) = match self.0.iter().filter(|&&count| count > 0).count() {
            0 => return None,
            // With all pairs alike there is no variance to go by. Allow for the
            // largest share of other outcomes that could have gone unseen.
            1 => {
                let unseen = 1.0 - 0.025f64.powf(1.0 / pairs);
                (unseen * mean, unseen * (1.0 - mean))
            }
            _ => {
                let error = Z_95 * (average(&|score| (score - mean).powi(2)) / pairs).sqrt();
                (error, error)
            }
        };
        Some(Estimate { low: (mean - below).max(0.0), mean, high: (mean + above).min(1.0) })
    }

    /// The log-likelihood, up to a constant, of the likeliest distribution with
    /// this mean. By Lagrange's method it gives outcome `i` the probability
    /// `share[i] / (1 + slope * (SCORES[i] - mean))`, for the one slope that fits.
    fn log_likelihood(&self, mean: f64) -> f64 {
        // A trace of each outcome, so that every mean is possible.
        let counts = self.0.map(|count| (count as f64).max(1e-3));
        let terms = || counts.into_iter().zip(SCORES.map(|score| score - mean));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..50 {
            let slope = (low + high) / 2.0;
            let excess: f64 =
                terms().map(|(count, offset)| count * offset / (1.0 + slope * offset)).sum();
            if excess > 0.0 { low = slope } else { high = slope }
        }
        -terms().map(|(count, offset)| count * ((low + high) / 2.0 * offset).ln_1p()).sum::<f64>()
    }
}

/// A test of "the first engine is `elo0` stronger" against "it is `elo1` stronger".
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    #[default]
    Undecided,
    H0,
    H1,
}

impl Sprt {
    /// Wald's bound on the log-likelihood ratio, either way.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn log_likelihood_ratio(&self, pairs: &Pentanomial) -> f64 {
        pairs.log_likelihood(score(self.elo1)) - pairs.log_likelihood(score(self.elo0))
    }

    pub fn verdict(&self, pairs: &Pentanomial) -> Verdict {
        match self.log_likelihood_ratio(pairs) {
            ratio if ratio >= Sprt::bound() => Verdict::H1,
            ratio if ratio <= -Sprt::bound() => Verdict::H0,
            _ => Verdict::Undecided,
        }
    }
}

impl std::str::FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err("give two numbers from -1000 to 1000, the lower first, such as 0,10"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// The figures in this test and the next are those of fastchess's test suite.
    #[test]
    fn elo_matches_published_figures() {
        for (pairs, difference, error) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65),
            ([332, 433, 498, 333, 334], -8.64, 10.33),
            ([7895, 8757, 5685, 568, 9999], -21.04, 2.95),
        ] {
            let estimate = Pentanomial(pairs).estimate().unwrap();
            assert!((elo(estimate.mean) - difference).abs() < 0.01);
            assert!(((elo(estimate.high) - elo(estimate.low)) / 2.0 - error).abs() < 0.01);
        }
    }

    #[test]
    fn likelihood_ratio_matches_published_figures() {
        for (pairs, elo0, elo1, ratio) in [
            ([223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07),
            ([871, 26175, 55983, 26678, 821], 0.0, 2.0, -4.98),
        ] {
            assert!(
                (Sprt { elo0, elo1 }.log_likelihood_ratio(&Pentanomial(pairs)) - ratio).abs()
                    < 0.01
            );
        }
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let estimate = Pentanomial([0, 0, 0, 0, 200]).estimate().unwrap();
        assert_eq!((estimate.mean, estimate.high), (1.0, 1.0));
        assert!((estimate.low - 0.9817).abs() < 1e-4);
    }

    /// One more pair, from an opening that favours one colour.
    fn play_pair(pairs: &mut Pentanomial, difference: f64, rng: &mut Rng) {
        const DRAW_RATE: f64 = 0.1;
        let mut half_points =
            |advantage: f64| match f64::from(rng.below(1 << 30)) / f64::from(1 << 30) {
                luck if luck < DRAW_RATE => 1,
                luck if luck < score(difference) + advantage + DRAW_RATE / 2.0 => 2,
                _ => 0,
            };
        pairs.0[half_points(0.15) + half_points(-0.15)] += 1;
    }

    #[test]
    fn simulated_tests_err_as_often_as_promised() {
        const RUNS: usize = 1000;
        let (sprt, mut rng) = (Sprt { elo0: 0.0, elo1: 40.0 }, Rng::new(3));
        for (truth, wrong) in [(sprt.elo0, Verdict::H1), (sprt.elo1, Verdict::H0)] {
            let mut run = || {
                let mut pairs = Pentanomial::default();
                while sprt.verdict(&pairs) == Verdict::Undecided {
                    play_pair(&mut pairs, truth, &mut rng);
                }
                sprt.verdict(&pairs)
            };
            let rate = (0..RUNS).filter(|_| run() == wrong).count() as f64 / RUNS as f64;
            assert!((0.03..0.065).contains(&rate), "{rate} at {truth} Elo");
        }
    }

    #[test]
    fn simulated_intervals_cover_the_truth_as_often_as_promised() {
        const RUNS: usize = 4000;
        let mut rng = Rng::new(4);
        let mut covers = || {
            let mut pairs = Pentanomial::default();
            (0..100).for_each(|_| play_pair(&mut pairs, 50.0, &mut rng));
            pairs
                .estimate()
                .is_some_and(|estimate| (estimate.low..estimate.high).contains(&score(50.0)))
        };
        let rate = (0..RUNS).filter(|_| covers()).count() as f64 / RUNS as f64;
        assert!((0.935..0.965).contains(&rate), "{rate}");
    }
}
