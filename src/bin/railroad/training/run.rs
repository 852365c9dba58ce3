//! The rounds of a run: games, a fit, a part of a match, and a checkpoint.

use std::fs::File;
use std::time::{Duration, Instant};

use anyhow::Context;
use cpu_time::ProcessTime;
use railroad_engine::train::{Fitter, Losses, Network};
use serde::{Deserialize, Serialize};

use super::folder::{Archive, BEST, EXAMPLES, Folder, VALIDATION};
use super::gate::Gate;
use super::progress::Progress;
use super::{Games, read_network};
use crate::rng::Rng;
use crate::session::Weights;
use crate::storage::{self, read_weights};
use crate::text::shown;

const STATE: &str = "checkpoint/state.json";
/// The weights as the optimiser left them,
const FITTED: &str = "checkpoint/fitted.bin";
/// their running mean, which plays better,
const LATEST: &str = "latest.bin";
/// and that mean as it was when the match began.
const CANDIDATE: &str = "checkpoint/candidate.bin";

pub(super) const FITTING_TIME: Duration = Duration::from_secs(20);
/// The running mean reaches back about so many batches.
const BATCHES_IN_MEAN: u64 = 500;
/// Fitting waits until this share of the window is full, or it would learn the first games by heart.
const LEAST_OF_WINDOW: usize = 16;
const VALIDATION_EXAMPLES: usize = 6000;
/// Short of a tenth, since the pairs that are under way are played to their end.
const MATCH_SHARE: f64 = 0.09;
const LONGEST_MATCH_TIME: Duration = Duration::from_secs(5);

pub struct Recipe {
    pub games: Games,
    pub window: usize,
    pub reuse: u64,
    pub batch: usize,
    pub rate: f32,
    pub match_pairs: u32,
}

/// What a run has done, over all its starts.
#[derive(Default, Serialize, Deserialize)]
struct State {
    rounds: u64,
    seconds: f64,
    match_seconds: f64,
    core_seconds: f64,
    examples: u64,
    samples: u64,
    batches: u64,
    /// The samples that the examples so far still call for.
    samples_due: u64,
    gate: Option<Gate>,
}

pub struct Run {
    folder: Folder,
    _lock: File,
    recipe: Recipe,
    state: State,
    /// The number of the best weights.
    generation: u64,
    examples: Archive,
    held_out: Archive,
    fitter: Fitter,
    mean: Network,
    rng: Rng,
}

impl Run {
    /// `given` is for a folder that has no weights. `to_fit` gives some weights, or random ones, the
    /// shape that is wanted.
    pub fn open(
        folder: Folder,
        recipe: Recipe,
        given: Option<Network>,
        to_fit: &dyn Fn(Option<&Network>) -> Network,
    ) -> anyhow::Result<Run> {
        let lock = folder.lead()?;
        let stored = folder.generations()?.pop();
        let best = match stored {
            Some(generation) => read_network(&folder.weights_file(generation))?,
            None => given.unwrap_or_else(|| to_fit(None)),
        };
        let resume = |name| {
            let path = folder.file(name);
            let network = if path.exists() { read_network(&path)? } else { best.clone() };
            anyhow::Ok(to_fit(Some(&network)))
        };
        let (fitted, mut mean) = (resume(FITTED)?, resume(LATEST)?);
        if mean.shape != fitted.shape {
            mean = fitted.clone();
        }
        let state = read_state(&folder)?;
        match stored {
            Some(_) => folder.write(BEST, &best.to_bytes())?,
            None => folder.admit(0, &best.to_bytes())?,
        }
        let mut rng = Rng::seeded_or_fresh(None);
        Ok(Run {
            _lock: lock,
            state,
            generation: stored.unwrap_or(0),
            examples: Archive::open(&folder, EXAMPLES, recipe.window)?,
            held_out: Archive::open(&folder, VALIDATION, VALIDATION_EXAMPLES)?,
            fitter: Fitter::new(fitted, rng.next_u64()),
            mean,
            rng,
            folder,
            recipe,
        })
    }

    pub fn round(&mut self) -> anyhow::Result<Progress> {
        let (started, on_processor) = (Instant::now(), ProcessTime::try_now()?);
        self.collect()?;
        // Workers may bring all the games that there is time to fit.
        if !self.has_batch_due() {
            self.recipe.games.play_into(&self.folder)?;
            self.collect()?;
        }
        let training = self.fit()?;
        let validation = self.held_out.window.validate(&self.mean)?;
        let match_score = self.play_match(self.state.seconds + started.elapsed().as_secs_f64())?;

        let state = &mut self.state;
        state.rounds += 1;
        state.seconds += started.elapsed().as_secs_f64();
        state.core_seconds += on_processor.try_elapsed()?.as_secs_f64();
        self.folder.write(STATE, &serde_json::to_vec_pretty(state)?)?;
        let progress = Progress {
            round: state.rounds,
            core_hours: state.core_seconds / 3600.0,
            match_share: state.match_seconds / state.seconds,
            examples: state.examples,
            samples: state.samples,
            training,
            validation,
            match_score,
            best: self.generation,
        };
        progress.add_to(&self.folder)?;
        Ok(progress)
    }

    fn collect(&mut self) -> anyhow::Result<()> {
        self.held_out.collect()?;
        let count = self.examples.collect()? as u64;
        self.state.examples += count;
        // No more than one pass over the window, or the fit would lag ever further behind the games.
        let most = self.examples.window.count() as u64 + self.recipe.batch as u64;
        self.state.samples_due = (self.state.samples_due + count * self.recipe.reuse).min(most);
        Ok(())
    }

    fn has_batch_due(&self) -> bool {
        self.state.samples_due >= self.recipe.batch as u64
            && self.examples.window.count() > self.recipe.window / LEAST_OF_WINDOW
    }

    fn fit(&mut self) -> anyhow::Result<Losses> {
        let started = Instant::now();
        let mut losses = Losses::default();
        while self.has_batch_due() && started.elapsed() < FITTING_TIME {
            let window = &self.examples.window;
            let batch = Vec::from_iter((0..self.recipe.batch).map(|_| window.draw(&mut self.rng)));
            losses += window.fit(&mut self.fitter, &batch, self.recipe.rate)?;
            self.state.samples_due -= batch.len() as u64;
            self.state.samples += batch.len() as u64;
            self.state.batches += 1;
            let share = 1.0 / self.state.batches.min(BATCHES_IN_MEAN) as f32;
            self.mean.follow(&self.fitter.network, share);
        }
        if losses.examples > 0 {
            self.folder.write(FITTED, &self.fitter.network.to_bytes())?;
            self.folder.write(LATEST, &self.mean.to_bytes())?;
            if self.state.gate.is_none() {
                self.folder.write(CANDIDATE, &self.mean.to_bytes())?;
                self.state.gate = Some(Gate::new());
            }
        }
        Ok(losses)
    }

    /// Gives the score of the new weights, if their match ends. `seconds` are those of the run so far.
    fn play_match(&mut self, seconds: f64) -> anyhow::Result<Option<f64>> {
        let time = Duration::try_from_secs_f64(MATCH_SHARE * seconds - self.state.match_seconds);
        let (Some(gate), Ok(time)) = (&mut self.state.gate, time) else { return Ok(None) };
        let started = Instant::now();
        let read = |name| read_weights(&self.folder.file(name), Weights::from_bytes);
        let Recipe { games: Games { playouts, .. }, match_pairs, .. } = self.recipe;
        gate.play(
            [read(CANDIDATE)?, read(BEST)?],
            playouts,
            time.min(LONGEST_MATCH_TIME),
            match_pairs,
        );
        self.state.match_seconds += started.elapsed().as_secs_f64();
        let Some(gate) = self.state.gate.take_if(|gate| gate.pairs >= match_pairs) else {
            return Ok(None);
        };
        if gate.score() > 0.5 {
            self.generation += 1;
            self.folder
                .admit(self.generation, &read_network(&self.folder.file(CANDIDATE))?.to_bytes())?;
        }
        Ok(Some(gate.score()))
    }
}

fn read_state(folder: &Folder) -> anyhow::Result<State> {
    let path = folder.file(STATE);
    let read = || anyhow::Ok(serde_json::from_slice(&storage::read(&path)?)?);
    if path.exists() { read() } else { Ok(State::default()) }
        .with_context(|| format!("cannot read {}", shown(&path)))
}
