//! Ratings of many engines by maximum likelihood, in the Bradley-Terry model with a draw as half a
//! win. The arithmetic is in log-odds; only the results are in Elo.

use std::f64::consts::LN_10;

use super::interval::Spread;
use super::matrix::Cholesky;
use super::{Sample, Z_95, elo};

const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;
/// A pull towards the centre, too weak to move a rating, that ties together groups which have not met.
const WEAK_PULL: f64 = 1e-4;
/// A pull that no results can move an anchor against.
const FIRM_PULL: f64 = 1e14;
/// Small samples start from the variance of this many even, independent games without draws.
const PRIOR_GAMES: f64 = 4.0;
/// A meeting that the others outweigh by more is as good as certain.
const LEAST_LEVERAGE: f64 = 1e-4;
/// How near to 0 or 1 a score may be, so that its rating stays finite.
const LEAST_SCORE: f64 = 1e-9;
const MOST_STEPS: usize = 200;
/// Newton's method can overshoot where a score is near 0 or 1.
const LONGEST_STEP: f64 = 1.0;

/// In logistic Elo: on the scale of the anchors, or else above the mean of all rated engines.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub elo: f64,
    /// At 95%.
    pub interval: [f64; 2],
}

/// Two engines that have met, by their places among those that are rated.
struct Meeting {
    engines: [usize; 2],
    sample: Sample,
    /// Drawn games that are added, so that a clean sweep has a finite rating.
    virtual_draws: f64,
}

impl Meeting {
    fn expected_score(&self, strengths: &[f64]) -> f64 {
        let [one, other] = self.engines;
        1.0 / (1.0 + (strengths[other] - strengths[one]).exp())
    }

    /// Fisher's information on the difference of the two strengths.
    fn weight(&self, strengths: &[f64]) -> f64 {
        let expected = self.expected_score(strengths);
        (self.sample.games() + self.virtual_draws) * expected * (1.0 - expected)
    }

    /// By how much the normal approximation understates the error of that difference, downwards and
    /// upwards. `variance` is the difference's, which other meetings narrow too. So the meeting is
    /// judged as the longer match that would give this variance by itself.
    fn shortfall(&self, strengths: &[f64], variance: f64, dispersion: f64) -> [f64; 2] {
        let (mean, weight) = (self.expected_score(strengths), self.weight(strengths));
        let leverage = (weight * variance).clamp(LEAST_LEVERAGE, 1.0);
        let (observations, games) = (self.sample.observations(), self.sample.games());
        let own_error = self.sample.squared_error(self.sample.points() / games);
        let squared_error = own_error.max(dispersion * games * mean * (1.0 - mean));
        // Without the added draws, which would keep the truth out of a sweep's interval.
        let bias = leverage * self.virtual_draws / games * (0.5 - mean);
        let spread =
            Spread { observations, games, mean: (mean - bias).clamp(0.0, 1.0), squared_error };
        let spread = spread.times(1.0 / leverage);
        let log_odds =
            |score: f64| elo(score.clamp(LEAST_SCORE, 1.0 - LEAST_SCORE)) / ELO_PER_LOG_ODDS;
        let normal_error = Z_95 * (dispersion * leverage / weight).sqrt();
        spread.interval().map(|end| (log_odds(end) - log_odds(mean)).abs() / normal_error)
    }
}

/// Each engine has its anchor, if it is one. Each sample is from the view of its first engine. An
/// engine without a game has no rating.
pub fn ratings(anchors: &[Option<f64>], samples: &[([usize; 2], Sample)]) -> Vec<Option<Rating>> {
    let engines = anchors.len();
    let samples = samples.iter().filter(|(_, sample)| sample.games() > 0.0);
    let mut opponents = vec![0u32; engines];
    for engine in samples.clone().flat_map(|&(pairing, _)| pairing) {
        opponents[engine] += 1;
    }
    let rated: Vec<usize> = (0..engines).filter(|&engine| opponents[engine] > 0).collect();
    let meetings: Vec<_> = samples
        .map(|&(pairing, sample)| Meeting {
            engines: pairing.map(|engine| rated.partition_point(|&other| other < engine)),
            sample,
            // One draw an engine, spread over its opponents.
            virtual_draws: 1.0 / f64::from(opponents[pairing[0]].min(opponents[pairing[1]])),
        })
        .collect();

    let fixed: Vec<_> =
        rated.iter().map(|&engine| Some(anchors[engine]? / ELO_PER_LOG_ODDS)).collect();
    let is_anchored = fixed.iter().any(Option::is_some);
    let (strengths, information) = fit(&fixed, &meetings);
    let dispersion = dispersion(&strengths, &meetings);
    let unit = |place| Vec::from_iter((0..rated.len()).map(|other| f64::from(other == place)));
    let inverse = Vec::from_iter((0..rated.len()).map(|place| information.solve(&unit(place))));
    let weight_and_shortfall = |meeting: &Meeting| {
        let [one, other] = meeting.engines;
        let variance = inverse[one][one] + inverse[other][other] - 2.0 * inverse[one][other];
        (meeting.weight(&strengths), meeting.shortfall(&strengths, variance, dispersion))
    };
    let corrections = Vec::from_iter(meetings.iter().map(weight_and_shortfall));
    let mut ratings = vec![None; engines];
    for (place, &engine) in rated.iter().enumerate() {
        if let Some(elo) = anchors[engine] {
            ratings[engine] = Some(Rating { elo, interval: [elo; 2] });
            continue;
        }
        // The rating is this combination of the strengths: its own, and without anchors less the mean.
        let share = if is_anchored { 0.0 } else { -1.0 / rated.len() as f64 };
        let mut contrast = vec![share; rated.len()];
        contrast[place] += 1.0;
        let combine = |values: &[f64]| -> f64 {
            contrast.iter().zip(values).map(|(weight, value)| weight * value).sum()
        };
        let elo = ELO_PER_LOG_ODDS * combine(&strengths);
        // The variance is a sum over the meetings, each of which counts as far as it moves the rating.
        let influence = information.solve(&contrast);
        let mut variances = [combine(&influence); 2];
        for (Meeting { engines: [one, other], .. }, (weight, shortfall)) in
            meetings.iter().zip(&corrections)
        {
            let pull = influence[*one] - influence[*other];
            for (end, variance) in variances.iter_mut().enumerate() {
                let shortfall = shortfall[if pull > 0.0 { end } else { 1 - end }];
                *variance += weight * pull.powi(2) * (shortfall.powi(2) - 1.0);
            }
        }
        let [below, above] = variances
            .map(|variance| Z_95 * ELO_PER_LOG_ODDS * (dispersion * variance.max(0.0)).sqrt());
        ratings[engine] = Some(Rating { elo, interval: [elo - below, elo + above] });
    }
    ratings
}

/// The likeliest strengths by Newton's method, and Fisher's information about them.
fn fit(fixed: &[Option<f64>], meetings: &[Meeting]) -> (Vec<f64>, Cholesky) {
    let engines = fixed.len();
    let anchors = fixed.iter().flatten();
    let centre = anchors.clone().sum::<f64>() / anchors.count().max(1) as f64;
    let mut strengths: Vec<_> = fixed.iter().map(|own| own.unwrap_or(centre)).collect();
    let mut steps = 0;
    loop {
        let mut gradient = vec![0.0; engines];
        let mut information = vec![vec![0.0; engines]; engines];
        for (engine, row) in information.iter_mut().enumerate() {
            let (goal, pull) = fixed[engine].map_or((centre, WEAK_PULL), |own| (own, FIRM_PULL));
            gradient[engine] = pull * (goal - strengths[engine]);
            row[engine] = pull;
        }
        for meeting in meetings {
            let [one, other] = meeting.engines;
            let expected = meeting.expected_score(&strengths);
            let games = meeting.sample.games() + meeting.virtual_draws;
            let surplus = meeting.sample.points() + meeting.virtual_draws / 2.0 - games * expected;
            gradient[one] += surplus;
            gradient[other] -= surplus;
            let weight = meeting.weight(&strengths);
            information[one][one] += weight;
            information[other][other] += weight;
            information[one][other] -= weight;
            information[other][one] -= weight;
        }
        let information = Cholesky::of(&information);
        let step = information.solve(&gradient);
        let length = step.iter().fold(0.0, |longest, change| change.abs().max(longest));
        steps += 1;
        if length < 1e-6 || steps == MOST_STEPS {
            return (strengths, information);
        }
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change * (LONGEST_STEP / length).min(1.0);
        }
    }
}

/// How much the pairs vary, against independent games without draws. Draws and lopsided openings
/// make it less than 1.
fn dispersion(strengths: &[f64], meetings: &[Meeting]) -> f64 {
    let mut seen = 0.0;
    let mut predicted = 0.0;
    let mut observations = 0.0;
    for meeting in meetings {
        let expected = meeting.expected_score(strengths);
        seen += meeting.sample.squared_error(expected);
        predicted += meeting.sample.games() * expected * (1.0 - expected);
        observations += meeting.sample.observations();
    }
    // Each fitted difference takes up the error of one observation.
    let free_share = (1.0 - (strengths.len() as f64 - 1.0) / observations).max(0.0);
    let prior = PRIOR_GAMES / 4.0;
    (seen + prior) / (predicted * free_share + prior)
}

#[cfg(test)]
mod tests {
    use super::super::Pentanomial;
    use super::super::simulation::{coverage, grid, play_pair};
    use super::*;
    use crate::rng::Rng;

    fn of_pairs(pairs: [u64; 5]) -> Sample {
        Sample { pairs: Pentanomial(pairs), ..Sample::default() }
    }

    #[test]
    fn two_engines_differ_by_their_elo_and_its_interval() {
        let sample = of_pairs([332, 433, 498, 333, 334]);
        let rating = ratings(&[None; 2], &[([0, 1], sample)])[0].unwrap();
        assert!((2.0 * rating.elo - elo(sample.points() / sample.games())).abs() < 0.01);
        for (end, score) in rating.interval.into_iter().zip(sample.interval().unwrap()) {
            assert!((2.0 * end - elo(score)).abs() < 0.1, "{rating:?}");
        }
    }

    #[test]
    fn the_others_follow_the_anchors() {
        let sample = of_pairs([100, 200, 300, 400, 500]);
        let rated = ratings(&[None, Some(1500.0)], &[([0, 1], sample)]);
        let [free, anchor] = [0, 1].map(|engine| rated[engine].unwrap());
        assert_eq!((anchor.elo, anchor.interval), (1500.0, [1500.0; 2]));
        assert!(
            (free.elo - 1500.0 - elo(sample.points() / sample.games())).abs() < 0.1,
            "{free:?}"
        );
        for (end, score) in free.interval.into_iter().zip(sample.interval().unwrap()) {
            assert!((end - 1500.0 - elo(score)).abs() < 0.5, "{free:?}");
        }
        let anchors = [Some(2000.0), None, Some(1000.0)];
        let between = ratings(&anchors, &[([0, 1], sample), ([1, 2], sample)])[1].unwrap();
        assert!((between.elo - 1500.0).abs() < 0.01, "{between:?}");
    }

    #[test]
    fn sweeps_and_groups_that_never_met_have_finite_ratings() {
        let sweep = of_pairs([0, 0, 0, 0, 50]);
        let swept = ratings(&[None; 3], &[([0, 2], sweep), ([0, 1], Sample::default())]);
        assert!(swept[1].is_none());
        let winner = swept[0].unwrap();
        assert!((2.0 * winner.elo - elo(100.5 / 101.0)).abs() < 1.0, "{winner:?}");
        assert!(winner.interval[0] > 0.0 && winner.interval[1].is_finite(), "{winner:?}");
        for rating in ratings(&[None; 4], &[([0, 1], sweep), ([2, 3], sweep)]) {
            let [low, high] = rating.unwrap().interval;
            assert!(low < -2000.0 && high.is_finite(), "{rating:?}");
        }
    }

    #[test]
    fn a_rating_holds_however_short_or_lopsided_its_match_and_so_does_one_that_rests_on_it() {
        let mut rng = Rng::new(6);
        for (pairs, score, kind) in grid() {
            let even = of_pairs([100, 200, 400, 200, 100]);
            let covers = |sample| {
                let rated = ratings(&[None, Some(0.0), None], &[([0, 1], sample), ([0, 2], even)]);
                let holds = |engine: usize| {
                    rated[engine].is_some_and(|Rating { interval: [low, high], .. }| {
                        (low..=high).contains(&elo(score))
                    })
                };
                holds(0) && holds(2)
            };
            let rate = coverage(pairs, &mut rng, |rng| kind.sample(score, pairs, rng), covers);
            assert!(rate >= 0.94, "{rate} for {pairs} pairs at {score}, {kind:?}");
        }
    }

    #[test]
    fn simulated_intervals_cover_the_truth_as_often_as_promised() {
        const RUNS: usize = 500;
        let mut rng = Rng::new(5);
        // Engines, the Elo between neighbours, the engines that meet all others, and pairs.
        for (engines, gap, hosts, pairs) in [
            (2, 60.0, 2, 10),
            (6, 50.0, 6, 20),
            (6, 200.0, 6, 20),
            (8, 40.0, 1, 30),
            (30, 15.0, 30, 1),
            (5, 400.0, 5, 2),
            (4, 900.0, 4, 10),
            (4, 30.0, 4, 200),
        ] {
            let truth = |engine: usize| gap * (engine as f64 - (engines - 1) as f64 / 2.0);
            let mut covered = 0;
            for _ in 0..RUNS {
                let mut samples = Vec::new();
                for one in 0..hosts {
                    for other in one + 1..engines {
                        let mut sample = Sample::default();
                        for _ in 0..pairs {
                            let [first, second] = play_pair(truth(one) - truth(other), &mut rng);
                            sample.pairs.0[first + second] += 1;
                        }
                        samples.push(([one, other], sample));
                    }
                }
                for (engine, rating) in
                    ratings(&vec![None; engines], &samples).into_iter().enumerate()
                {
                    let [low, high] = rating.unwrap().interval;
                    covered += usize::from((low..high).contains(&truth(engine)));
                }
            }
            let rate = covered as f64 / (RUNS * engines) as f64;
            println!("{engines} engines, {gap} Elo apart: {rate}");
            // Only a long match can be held to its promise from above too.
            let most = if pairs < 200 { 1.0 } else { 0.975 };
            assert!((0.94..=most).contains(&rate), "{rate} for {engines} engines, {gap} Elo apart");
        }
    }
}
