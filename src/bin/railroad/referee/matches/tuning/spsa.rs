//! Simultaneous perturbation stochastic approximation (Spall), by pairs of games.
//!
//! Each pair is between two copies of the engine: one has every value moved a little in a random
//! direction, and the other in the opposite one. The values then take a step towards the winner's.
//! All sizes are shares of a parameter's range, so the user need give none.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// How far the two engines are from the present values at the end. It starts at up to twice that.
const PERTURBATION: f64 = 0.1;
/// Steps are this over the root of the number of pairs, so that luck alone moves a value about as far
/// in a tuning of any length: over a good part of its range.
const STEP: f64 = 0.6;
/// Spall's exponents for the decay of the perturbations and of the steps,
const PERTURBATION_DECAY: f64 = 0.101;
const STEP_DECAY: f64 = 0.602;
/// and his share of the pairs by which the latter is put off.
const DELAY: f64 = 0.1;

/// An option of the engine that is tuned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub start: f64,
    pub min: f64,
    pub max: f64,
    /// Whether the engine only gets whole numbers.
    pub is_whole: bool,
}

impl FromStr for Parameter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Parameter, Self::Err> {
        const FORM: &str =
            "give NAME=START,MIN,MAX, such as exploration=1350,0,4000, with a point for decimals";
        let (name, numbers) = text.rsplit_once('=').ok_or(FORM)?;
        let number =
            |word: &str| word.trim().parse().ok().filter(|number: &f64| number.abs() < 1e15);
        let values: Option<Vec<_>> = numbers.split(',').map(number).collect();
        let Some(&[start, min, max]) = values.as_deref() else { return Err(FORM) };
        if min >= max || !(min..=max).contains(&start) {
            return Err("MIN must be below MAX, and START from MIN to MAX");
        }
        if name.trim().is_empty() || name.contains(|c: char| c.is_control() || c == '#') {
            return Err("a name cannot be empty, or hold a # or a control character");
        }
        let is_whole = numbers.split(',').all(|word| word.trim().parse::<i64>().is_ok());
        Ok(Parameter { name: name.trim().to_owned(), start, min, max, is_whole })
    }
}

impl Parameter {
    fn range(&self) -> f64 {
        self.max - self.min
    }

    /// The nearest value that the engine is given: whole, or with five digits of the range.
    pub fn rounded(&self, value: f64) -> f64 {
        let decimals =
            if self.is_whole { 0.0 } else { (4.0 - self.range().log10().floor()).max(0.0) };
        let text = format!("{value:.*}", decimals as usize);
        // Adding zero turns -0.0 into 0.0.
        text.parse().unwrap_or(value).clamp(self.min, self.max) + 0.0
    }
}

/// The two engines of one pair.
pub struct Trial {
    /// By engine, and then by parameter.
    pub values: [Vec<f64>; 2],
    /// By parameter, its step for each game by which the first engine wins the pair.
    pub steps: Vec<f64>,
}

/// Pair `number` of so many, from 1.
pub fn trial(
    parameters: &[Parameter],
    present: &[f64],
    [number, pairs]: [u64; 2],
    rng: &mut Rng,
) -> Trial {
    let done = number as f64 / pairs as f64;
    let perturbation = PERTURBATION / done.max(0.001).powf(PERTURBATION_DECAY);
    let step = STEP / (pairs as f64).sqrt() * (2.0 * DELAY / (DELAY + done)).powf(STEP_DECAY);
    let mut trial = Trial { values: Default::default(), steps: Vec::new() };
    for (parameter, value) in parameters.iter().zip(present) {
        let direction = if rng.below(2) == 0 { 1.0 } else { -1.0 };
        // Whole numbers must differ, and are rounded by chance so that their mean is right.
        let whole = f64::from(parameter.is_whole);
        let distance = (perturbation * parameter.range()).max(whole / 2.0);
        let value = value + whole * (f64::from(rng.fraction()) - 0.5);
        for (values, sign) in trial.values.iter_mut().zip([1.0, -1.0]) {
            values.push(parameter.rounded(value + sign * direction * distance));
        }
        trial.steps.push(direction * step * parameter.range());
    }
    trial
}

/// The values at the start, and after each pair.
pub struct Path(Vec<Vec<f64>>);

impl Path {
    pub fn new(parameters: &[Parameter]) -> Path {
        Path(parameters.iter().map(|parameter| vec![parameter.start]).collect())
    }

    pub fn pairs(&self) -> usize {
        self.0.first().map_or(0, |values| values.len() - 1)
    }

    pub fn of(&self, parameter: usize) -> &[f64] {
        &self.0[parameter]
    }

    pub fn present(&self) -> Vec<f64> {
        self.0.iter().map(|values| values[values.len() - 1]).collect()
    }

    /// `lead` is the first engine's wins less its losses.
    pub fn add(&mut self, parameters: &[Parameter], steps: &[f64], lead: i32) {
        for ((values, parameter), step) in self.0.iter_mut().zip(parameters).zip(steps) {
            let moved = values[values.len() - 1] + step * f64::from(lead);
            values.push(moved.clamp(parameter.min, parameter.max));
        }
    }

    /// The means over the later half, which luck moves far less than the last values (Polyak).
    pub fn result(&self, parameters: &[Parameter]) -> Vec<f64> {
        let mean = |(values, parameter): (&Vec<f64>, &Parameter)| {
            let later = &values[values.len() / 2..];
            parameter.rounded(later.iter().sum::<f64>() / later.len() as f64)
        };
        self.0.iter().zip(parameters).map(mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::stats::simulation::play_pair;
    use super::*;

    /// The Elo that is lost at the start, and with the result of 3,000 games.
    fn losses(texts: &[&str], loss: impl Fn(&[f64]) -> f64, seed: u64) -> [f64; 2] {
        let parameters: Vec<Parameter> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let (mut path, mut rng) = (Path::new(&parameters), Rng::new(seed));
        let at_start = loss(&path.present());
        for number in 1..=1500 {
            let Trial { values, steps } =
                trial(&parameters, &path.present(), [number, 1500], &mut rng);
            for (parameter, &value) in
                values.iter().flat_map(|values| parameters.iter().zip(values))
            {
                assert!((parameter.min..=parameter.max).contains(&value));
                assert!(!parameter.is_whole || value.fract() == 0.0);
            }
            let half_points: usize =
                play_pair(loss(&values[1]) - loss(&values[0]), &mut rng).iter().sum();
            path.add(&parameters, &steps, half_points as i32 - 2);
        }
        [at_start, loss(&path.result(&parameters))]
    }

    #[test]
    fn it_regains_most_of_what_bad_values_lose_whatever_their_scale() {
        type Case = (&'static [&'static str], fn(&[f64]) -> f64);
        let cases: [Case; 5] = [
            (&["a=900,0,1000"], |at| (at[0] - 250.0).powi(2) / 2000.0),
            (&["a=0.001,0.001,0.009"], |at| 3e5 * (at[0] - 0.007).abs()),
            (&["depth=1,1,4"], |at| 60.0 * (at[0] - 3.0).abs()),
            (&["a=-5,-5,5"], |at| 20.0 * (5.0 - at[0])),
            (&["a=0,0,100", "b=100,0,100", "c=5.5,0,10", "d=90,0,100"], |at| {
                ((at[0] - 60.0).powi(2)
                    + (at[1] - at[0] + 20.0).powi(2) / 4.0
                    + (at[3] - 30.0).powi(2))
                    / 30.0
            }),
        ];
        for (parameters, loss) in cases {
            for seed in 0..10 {
                let [before, after] = losses(parameters, loss, seed);
                assert!(after < before / 10.0, "{parameters:?}: {before} to {after}");
            }
        }
    }

    #[test]
    fn a_value_is_whole_if_all_three_are_written_so() {
        let read =
            |text: &str| text.parse::<Parameter>().map(|parameter| parameter.rounded(1.234_567));
        assert_eq!(read("Move Overhead = 1, 0, +2"), Ok(1.0));
        assert_eq!(read("a=1.0,0,2"), Ok(1.2346));
        for wrong in
            ["a", "a=1,2", "a=1,5,0,2", "a=3,0,2", "a=1,1,1", "=1,0,2", "a=nan,0,2", "a#=1,0,2"]
        {
            assert!(read(wrong).is_err(), "{wrong}");
        }
    }
}
