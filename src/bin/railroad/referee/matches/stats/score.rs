//! The score of one engine against another, and its interval.

use std::ops::AddAssign;

use serde::Serialize;

use super::interval::Spread;

/// Pairs, counted by the half points that the first engine won in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pentanomial(pub [u64; 5]);

/// The logistic Elo difference; infinite for a score of 0 or 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Independent observations: whole pairs, and games whose twin is missing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub pairs: Pentanomial,
    /// By half points.
    pub singles: [u64; 3],
}

/// Observations that ended alike.
struct Group {
    count: f64,
    games: f64,
    points: f64,
}

impl Sample {
    fn groups(&self) -> impl Iterator<Item = Group> {
        let of_size = |games: f64| {
            move |(half_points, count): (usize, u64)| Group {
                count: count as f64,
                games,
                points: half_points as f64 / 2.0,
            }
        };
        let pairs = self.pairs.0.into_iter().enumerate().map(of_size(2.0));
        pairs.chain(self.singles.into_iter().enumerate().map(of_size(1.0)))
    }

    pub fn observations(&self) -> f64 {
        self.groups().map(|group| group.count).sum()
    }

    pub fn games(&self) -> f64 {
        self.groups().map(|group| group.count * group.games).sum()
    }

    pub fn points(&self) -> f64 {
        self.groups().map(|group| group.count * group.points).sum()
    }

    /// The sum of the squares by which the observations miss this score.
    pub fn squared_error(&self, score: f64) -> f64 {
        self.groups().map(|group| group.count * (group.points - score * group.games).powi(2)).sum()
    }

    /// The 95% interval of the mean score; `None` without a whole pair.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (observations, games) = (self.observations(), self.games());
        let mean = self.points() / games;
        let spread = Spread { observations, games, mean, squared_error: self.squared_error(mean) };
        (self.pairs != Pentanomial::default()).then(|| spread.interval())
    }
}

impl AddAssign for Sample {
    fn add_assign(&mut self, other: Sample) {
        for (count, more) in self.pairs.0.iter_mut().zip(other.pairs.0) {
            *count += more;
        }
        for (count, more) in self.singles.iter_mut().zip(other.singles) {
            *count += more;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Z_95, simulation::*};
    use super::*;
    use crate::rng::Rng;

    fn of_pairs(pairs: [u64; 5]) -> Sample {
        Sample { pairs: Pentanomial(pairs), ..Sample::default() }
    }

    /// The figures are those of fastchess's test suite.
    #[test]
    fn elo_matches_published_figures() {
        for (pairs, difference, error) in [
            ([34, 54, 63, 64, 75], 55.58, 27.65),
            ([332, 433, 498, 333, 334], -8.64, 10.33),
            ([7895, 8757, 5685, 568, 9999], -21.04, 2.95),
        ] {
            let sample = of_pairs(pairs);
            let [low, high] = sample.interval().unwrap().map(elo);
            assert!((elo(sample.points() / sample.games()) - difference).abs() < 0.01);
            // Those are by the normal approximation, which ours approaches as the games grow.
            let excess = (high - low) / 2.0 / error - 1.0;
            assert!((-0.002..1.0 / sample.observations().sqrt()).contains(&excess), "{excess}");
        }
    }

    #[test]
    fn a_sweep_a_row_of_draws_and_millions_of_games_have_an_interval() {
        let near = |pairs, expected: [f64; 2]| {
            let interval = of_pairs(pairs).interval().unwrap();
            assert!(
                (0..2).all(|end| (interval[end] - expected[end]).abs() < 1e-4),
                "{pairs:?} {interval:?}"
            );
        };
        // The 2.5% quantile of Beta(200, 0.8).
        near([0, 0, 0, 0, 200], [0.9839, 1.0]);
        near([200, 0, 0, 0, 0], [0.0, 0.0161]);
        near([0, 0, 5_000_000, 0, 0], [0.5, 0.5]);
        near([2_500_000, 0, 0, 0, 2_500_000], [0.49956, 0.50044]);
    }

    #[test]
    fn simulated_intervals_cover_the_truth_however_short_or_lopsided_the_match() {
        let mut rng = Rng::new(4);
        for (pairs, score, kind) in grid() {
            let draw = |rng: &mut Rng| kind.sample(score, pairs, rng);
            let covers = |sample: Sample| {
                sample.interval().is_some_and(|[low, high]| (low..=high).contains(&score))
            };
            let rate = coverage(pairs, &mut rng, draw, covers);
            assert!(rate >= 0.94, "{rate} for {pairs} pairs at {score}, {kind:?}");
        }
    }

    #[test]
    fn a_long_even_match_has_nearly_the_normal_interval() {
        let mut rng = Rng::new(5);
        for (pairs, kind) in
            [200, 1000].into_iter().flat_map(|pairs| Games::ALL.map(|kind| (pairs, kind)))
        {
            let sample = kind.sample(0.5, pairs, &mut rng);
            let normal = 2.0 * Z_95 * sample.squared_error(sample.points() / sample.games()).sqrt()
                / sample.games();
            let [low, high] = sample.interval().unwrap();
            assert!((0.99..1.1).contains(&((high - low) / normal)), "{pairs} {kind:?}");
        }
    }
}
