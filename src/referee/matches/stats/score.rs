//! The score of one engine against another, and its interval.

use std::ops::AddAssign;

use serde::Serialize;

use super::Z_95;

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
        if self.pairs == Pentanomial::default() {
            return None;
        }
        let mean = self.points() / self.games();
        let error = Z_95 * self.squared_error(mean).sqrt() / self.games();
        if error > 0.0 {
            return Some([(mean - error).max(0.0), (mean + error).min(1.0)]);
        }
        // With all alike there is no variance to go by. Allow for the largest share of other
        // outcomes that could have gone unseen.
        let unseen = 1.0 - 0.025f64.powf(1.0 / self.observations());
        Some([mean - unseen * mean, mean + unseen * (1.0 - mean)])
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
    use super::super::simulation::play_pair;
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
            assert!(((high - low) / 2.0 - error).abs() < 0.01);
        }
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let [low, high] = of_pairs([0, 0, 0, 0, 200]).interval().unwrap();
        assert!((low - 0.9817).abs() < 1e-4);
        assert_eq!(high, 1.0);
    }

    #[test]
    fn simulated_intervals_cover_the_truth_as_often_as_promised() {
        const RUNS: usize = 4000;
        let mut rng = Rng::new(4);
        let mut covered = 0;
        for _ in 0..RUNS {
            let mut sample = Sample::default();
            for _ in 0..100 {
                sample.pairs.0[play_pair(50.0, &mut rng).iter().sum::<usize>()] += 1;
            }
            let [low, high] = sample.interval().unwrap();
            covered += usize::from((low..high).contains(&expected_score(50.0)));
        }
        let rate = covered as f64 / RUNS as f64;
        assert!((0.935..0.965).contains(&rate), "{rate}");
    }
}
