//! The generalised sequential probability ratio test, on pairs of games.
//!
//! A game that ended in a fault says nothing about strength, but leaving it out would favour an
//! engine that crashes when it is losing. So each hypothesis must be accepted with all such games
//! counted against it. Faults can then delay a verdict or prevent it, but never bring one about.
//!
//! Pairs count in the order of their rounds, and not as they end. Else a test on many cores would
//! begin with the quick games alone, and favour the engine that wins those.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::score::{Pentanomial, expected_score};

/// The mean score of a game in each kind of pair.
const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// A test of "the first engine is `elo0` stronger" against "it is `elo1` stronger".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    /// The chance of accepting `elo1` if `elo0` is true.
    #[serde(default = "usual_error_rate")]
    pub alpha: f64,
    /// The chance of accepting `elo0` if `elo1` is true.
    #[serde(default = "usual_error_rate")]
    pub beta: f64,
}

fn usual_error_rate() -> f64 {
    0.05
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SprtVerdict {
    #[default]
    Undecided,
    H0,
    H1,
}

/// Why more games would not decide a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Undecidable {
    Faults,
    Repeats,
}

impl Sprt {
    /// Wald's bounds on the log-likelihood ratio.
    pub fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    fn log_likelihood_ratio(&self, pairs: &Pentanomial) -> f64 {
        log_likelihood(pairs, expected_score(self.elo1))
            - log_likelihood(pairs, expected_score(self.elo0))
    }
}

/// The log-likelihood, up to a constant, of the likeliest distribution with this mean. By
/// Lagrange's method it gives outcome `i` the probability
/// `share[i] / (1 + slope * (SCORES[i] - mean))`, for the one slope that fits.
fn log_likelihood(pairs: &Pentanomial, mean: f64) -> f64 {
    // A trace of each outcome, so that every mean is possible.
    let counts = pairs.0.map(|count| (count as f64).max(1e-3));
    let terms = || counts.into_iter().zip(SCORES.map(|score| score - mean));
    let mut low = -1.0 / (1.0 - mean);
    let mut high = 1.0 / mean;
    for _ in 0..50 {
        let slope = (low + high) / 2.0;
        let excess: f64 =
            terms().map(|(count, offset)| count * offset / (1.0 + slope * offset)).sum();
        if excess > 0.0 {
            low = slope;
        } else {
            high = slope;
        }
    }
    let slope = (low + high) / 2.0;
    -terms().map(|(count, offset)| count * (slope * offset).ln_1p()).sum::<f64>()
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((elo0, elo1)) if elo0 < elo1 => {
                Ok(Sprt { elo0, elo1, alpha: usual_error_rate(), beta: usual_error_rate() })
            }
            _ => Err("give two numbers from -1000 to 1000, the lower first, such as 0,10"),
        }
    }
}

/// The first engine's half points in each game; `None` for a game with a fault.
type Pair = [Option<usize>; 2];

/// A test under way.
pub struct SprtRun {
    pub test: Sprt,
    /// The pairs if the first engine had lost every game with a fault, and if it had won them all.
    worst_case: Pentanomial,
    best_case: Pentanomial,
    /// The log-likelihood ratios of these two.
    pub llr_range: [f64; 2],
    /// Once reached it stands, whatever the games still under way bring.
    pub verdict: SprtVerdict,
    pub undecidable: Option<Undecidable>,
    /// The ratio after each pair.
    pub path: Vec<f32>,
    repeats_in_a_row: usize,
    most_repeats_in_a_row: usize,
    /// The rounds that have counted, and the later ones that wait for the next.
    rounds: u64,
    waiting: BTreeMap<u64, Option<Pair>>,
}

impl SprtRun {
    /// It gives up after this many repeated pairs in a row.
    pub fn new(test: Sprt, most_repeats_in_a_row: usize) -> SprtRun {
        SprtRun {
            test,
            worst_case: Pentanomial::default(),
            best_case: Pentanomial::default(),
            llr_range: [0.0; 2],
            verdict: SprtVerdict::Undecided,
            undecidable: None,
            path: Vec::new(),
            repeats_in_a_row: 0,
            most_repeats_in_a_row,
            rounds: 0,
            waiting: BTreeMap::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.verdict != SprtVerdict::Undecided || self.undecidable.is_some()
    }

    /// The evidence that holds however the games with faults would have ended.
    pub fn llr(&self) -> f64 {
        let [low, high] = self.llr_range;
        0f64.clamp(low, high)
    }

    /// Takes a round's pair, or `None` if that repeats an earlier one and so is no new evidence.
    pub fn add(&mut self, round: u64, pair: Option<Pair>) {
        self.waiting.insert(round, pair);
        while let Some(pair) = self.waiting.remove(&self.rounds).filter(|_| !self.is_over()) {
            self.rounds += 1;
            match pair {
                Some(games) => self.add_pair(games),
                None => self.add_repeat(),
            }
        }
    }

    fn add_pair(&mut self, games: Pair) {
        let total = |for_fault| games.iter().map(|game| game.unwrap_or(for_fault)).sum::<usize>();
        self.worst_case.0[total(0)] += 1;
        self.best_case.0[total(2)] += 1;
        self.repeats_in_a_row = 0;

        let low = self.test.log_likelihood_ratio(&self.worst_case);
        let high = if self.best_case == self.worst_case {
            low
        } else {
            self.test.log_likelihood_ratio(&self.best_case)
        };
        self.llr_range = [low.min(high), low.max(high)];
        self.path.push(self.llr() as f32);
        let [lower, upper] = self.test.bounds();
        if self.llr() >= upper {
            self.verdict = SprtVerdict::H1;
        } else if self.llr() <= lower {
            self.verdict = SprtVerdict::H0;
        } else if low <= lower && high >= upper {
            self.undecidable = Some(Undecidable::Faults);
        }
    }

    fn add_repeat(&mut self) {
        self.repeats_in_a_row += 1;
        if self.repeats_in_a_row >= self.most_repeats_in_a_row {
            self.undecidable = Some(Undecidable::Repeats);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::simulation::{chance, play_pair};
    use super::*;
    use crate::rng::Rng;

    /// The figures are those of fastchess's test suite.
    #[test]
    fn likelihood_ratio_matches_published_figures() {
        for (pairs, bounds, ratio) in [
            ([223, 9863, 21279, 10037, 246], "0.5,2.5", -3.07),
            ([871, 26175, 55983, 26678, 821], "0,2", -4.98),
        ] {
            let test: Sprt = bounds.parse().unwrap();
            assert!((test.log_likelihood_ratio(&Pentanomial(pairs)) - ratio).abs() < 0.01);
        }
    }

    /// The share of tests with this verdict. `fault_rate` is by the half points that the first
    /// engine would have won.
    fn share(test: Sprt, truth: f64, fault_rate: [f64; 3], verdict: SprtVerdict) -> f64 {
        const RUNS: usize = 1000;
        let mut rng = Rng::new(3);
        let mut found = 0;
        for _ in 0..RUNS {
            let mut run = SprtRun::new(test, usize::MAX);
            while !run.is_over() {
                let games = play_pair(truth, &mut rng);
                run.add_pair(games.map(|won| (chance(&mut rng) >= fault_rate[won]).then_some(won)));
            }
            found += usize::from(run.verdict == verdict);
        }
        found as f64 / RUNS as f64
    }

    #[test]
    fn simulated_tests_err_as_often_as_promised() {
        let usual: Sprt = "0,60".parse().unwrap();
        let uneven = Sprt { alpha: 0.2, beta: 0.01, ..usual };
        for (test, truth, wrong, expected) in [
            (usual, 0.0, SprtVerdict::H1, 0.03..0.065),
            (usual, 60.0, SprtVerdict::H0, 0.03..0.065),
            (uneven, 0.0, SprtVerdict::H1, 0.15..0.23),
            (uneven, 60.0, SprtVerdict::H0, 0.002..0.018),
        ] {
            let rate = share(test, truth, [0.0; 3], wrong);
            assert!(expected.contains(&rate), "{rate} for {test:?} at {truth} Elo");
        }
    }

    /// Each worker takes the next round when it is free. A pair takes longer the worse it goes for the
    /// first engine, and the first worker is killed in its third.
    fn shared_verdict(test: Sprt, truth: f64, workers: usize, rng: &mut Rng) -> SprtVerdict {
        let mut run = SprtRun::new(test, usize::MAX);
        let mut start = |now: f64, round: u64| {
            let games = play_pair(truth, rng);
            (now + 3f64.powi(4 - games.iter().sum::<usize>() as i32), round, games)
        };
        let mut playing = Vec::from_iter((0..workers as u64).map(|round| start(0.0, round)));
        let (mut next_round, mut by_victim, mut orphan) = (workers as u64, 0, None);
        while !run.is_over() {
            let worker = (0..playing.len())
                .min_by(|&one, &other| playing[one].0.total_cmp(&playing[other].0))
                .unwrap();
            let (now, round, games) = playing[worker];
            by_victim += usize::from(worker == 0);
            if by_victim == 3 && playing.len() == workers {
                playing.swap_remove(0);
                orphan = Some(round);
                continue;
            }
            run.add(round, Some(games.map(Some)));
            next_round += u64::from(orphan.is_none());
            playing[worker] = start(now, orphan.take().unwrap_or(next_round - 1));
        }
        run.verdict
    }

    #[test]
    fn workers_keep_the_error_rates_though_one_is_killed_and_wins_end_sooner() {
        let test: Sprt = "0,60".parse().unwrap();
        let mut rng = Rng::new(7);
        for workers in [4, 100] {
            for (truth, wrong) in [(0.0, SprtVerdict::H1), (60.0, SprtVerdict::H0)] {
                let errors = (0..1000)
                    .filter(|_| shared_verdict(test, truth, workers, &mut rng) == wrong)
                    .count();
                assert!(
                    (25..65).contains(&errors),
                    "{errors} of 1000 at {truth} Elo with {workers} workers"
                );
            }
        }
    }

    #[test]
    fn faults_never_raise_an_error_rate() {
        let test: Sprt = "0,60".parse().unwrap();
        // At random, rarely or often; and only in games that one of the engines would have lost.
        for fault_rate in [[0.01; 3], [0.3; 3], [0.3, 0.0, 0.0], [0.0, 0.0, 0.3]] {
            for (truth, wrong) in [(0.0, SprtVerdict::H1), (60.0, SprtVerdict::H0)] {
                let rate = share(test, truth, fault_rate, wrong);
                assert!(rate < 0.065, "{rate} at {truth} Elo with faults {fault_rate:?}");
            }
        }
        assert!(share(test, 120.0, [0.01; 3], SprtVerdict::H1) > 0.95);
    }
}
