//! Fitting a network to examples, on the threads of rayon's present pool.

use rayon::prelude::*;

use super::Network;
use super::example::{Example, Examples};
use super::gradient::{Model, Trainer};
use super::losses::Losses;
use super::optimiser::Optimiser;
use crate::cpu::with_widest_cpu;
use crate::game::Symmetry;
use crate::rng::Rng;

/// A batch is cut into parts of this size whatever the number of threads, so that sums keep their order.
pub const PART: usize = 32;
/// The rate rises over this many batches, while the moments are still rough.
const WARM_UP: f32 = 100.0;

/// Where an example lies: the index of its file, and of its record there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: u32,
    pub record: u32,
}

/// A network that is being fitted.
pub struct Fitter {
    pub network: Network,
    optimiser: Optimiser,
    /// One for each part of a batch.
    trainers: Vec<Trainer>,
    batches: u32,
    rng: Rng,
}

impl Fitter {
    pub fn new(network: Network, seed: u64) -> Fitter {
        let optimiser = Optimiser::new(network.shape);
        Fitter { network, optimiser, trainers: Vec::new(), batches: 0, rng: Rng::new(seed) }
    }

    /// Learns from one batch, each example under a random symmetry, and gives its losses before
    /// that. The error is an example that is damaged.
    pub fn step(
        &mut self,
        files: &[Examples],
        batch: &[Place],
        rate: f32,
    ) -> Result<Losses, Place> {
        let Fitter { network, trainers, rng, .. } = self;
        let turned = |&place| (place, Symmetry::nth(rng.below(Symmetry::COUNT)));
        let samples: Vec<_> = batch.iter().map(turned).collect();
        trainers.resize_with(batch.len().div_ceil(PART), || Trainer::new(network));
        let model = Model::new(network);
        let parts = trainers.par_iter_mut().zip(samples.par_chunks(PART));
        let losses = total(parts.map(|(trainer, part)| study(&model, files, part, trainer)))?;
        self.batches = self.batches.saturating_add(1);
        let gradients = trainers.iter_mut().map(|trainer| &mut trainer.gradient);
        self.optimiser.step(network, gradients, rate * (self.batches as f32 / WARM_UP).min(1.0));
        Ok(losses)
    }
}

/// Every example, in order.
pub fn places(files: &[Examples]) -> Vec<Place> {
    let of_file = |(file, examples): (u32, &Examples)| {
        (0..examples.records().len() as u32).map(move |record| Place { file, record })
    };
    (0..).zip(files).flat_map(of_file).collect()
}

/// The losses on examples, without learning from them.
pub fn validate(network: &Network, files: &[Examples]) -> Result<Losses, Place> {
    const SHARE: usize = 1024;
    let unturned = |place| (place, Symmetry::nth(0));
    let samples: Vec<_> = places(files).into_iter().map(unturned).collect();
    let model = Model::new(network);
    let shares = samples.par_chunks(SHARE);
    total(shares.map(|share| study(&model, files, share, &mut Trainer::new(network))))
}

fn total(parts: impl ParallelIterator<Item = Result<Losses, Place>>) -> Result<Losses, Place> {
    let mut total = Losses::default();
    for losses in parts.collect::<Vec<_>>() {
        total += losses?;
    }
    Ok(total)
}

fn study(
    model: &Model,
    files: &[Examples],
    samples: &[(Place, Symmetry)],
    trainer: &mut Trainer,
) -> Result<Losses, Place> {
    let mut total = Losses::default();
    for &(place, symmetry) in samples {
        let record = &files[place.file as usize].records()[place.record as usize];
        let example = Example::from_record(record, symmetry).ok_or(place)?;
        total += with_widest_cpu!(|cpu| trainer.study(cpu, model, &example)).ok_or(place)?;
    }
    Ok(total)
}
