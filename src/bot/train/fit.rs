//! Fitting a network to examples.

use std::thread;

use super::example::{Example, Examples};
use super::gradient::{Losses, Model, Student};
use super::optimiser::Optimiser;
use crate::bot::eval::layers::{LANES, Row};
use crate::bot::eval::network::{LAYOUT, Network};
use crate::cpu::with_widest_cpu;
use crate::game::Symmetry;
use crate::rng::Rng;

const BATCH: usize = 512;
/// A batch is cut into this many parts whatever the number of threads, so that sums keep their order.
const PARTS: usize = 4;
/// The rate rises over this many batches, while the moments are still rough.
const WARM_UP: f32 = 100.0;
const REPORTS: usize = 10;

pub struct Schedule {
    pub samples: usize,
    /// The highest rate. It falls to 0, which leaves less noise in the weights.
    pub rate: f32,
    pub threads: usize,
    pub seed: u64,
}

/// Where an example lies: the index of its file, and of its record there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: u32,
    pub record: u32,
}

/// Small random weights.
pub fn random_network(seed: u64, linear: bool) -> Network<f32> {
    let mut network = Network { linear, ..Network::zero() };
    let mut rng = Rng::new(seed);
    let mut scatter = |rows: &mut [Row<f32>], most: f32| {
        for weight in rows.iter_mut().flat_map(|row| &mut row.0) {
            *weight = (2.0 * rng.fraction() - 1.0) * most;
        }
    };
    scatter(&mut network.rows[..LAYOUT.globals], 0.3);
    scatter(&mut network.rows[LAYOUT.globals..LAYOUT.early[0].bias], 0.02);
    for blocks in LAYOUT.matrices() {
        let most = (2.0 / (blocks.len() * LANES) as f32).sqrt();
        scatter(network.blocks[blocks].as_flattened_mut(), most);
    }
    network
}

fn places(files: &[Examples]) -> Vec<Place> {
    let of_file = |(file, examples): (u32, &Examples)| {
        (0..examples.records().len() as u32).map(move |record| Place { file, record })
    };
    (0..).zip(files).flat_map(of_file).collect()
}

/// Studies the examples over and over, each time shuffled and under a random symmetry.
/// `report` gets the losses of each tenth. The error is an example that is damaged.
pub fn fit(
    network: &mut Network<f32>,
    files: &[Examples],
    schedule: &Schedule,
    report: &mut dyn FnMut(Losses),
) -> Result<(), Place> {
    let mut rng = Rng::new(schedule.seed);
    let mut places = places(files);
    let mut unseen = 0;
    let mut students: Vec<_> = (0..PARTS).map(|_| Student::new()).collect();
    let mut optimiser = Optimiser::new();
    let mut losses = Losses::default();
    let batches = if places.is_empty() { 0 } else { schedule.samples.div_ceil(BATCH) };
    for batch in 1..=batches {
        let samples: [_; BATCH] = std::array::from_fn(|_| {
            unseen = if unseen == 0 { places.len() - 1 } else { unseen - 1 };
            places.swap(rng.below(unseen as u32 + 1) as usize, unseen);
            (places[unseen], Symmetry::nth(rng.below(Symmetry::COUNT)))
        });
        losses += study_batch(&Model::new(network), files, &samples, &mut students, schedule)?;
        let left = 1.0 - (batch - 1) as f32 / batches as f32;
        let rate = schedule.rate * left.min(batch as f32 / WARM_UP);
        let mut gradients: Vec<_> =
            students.iter_mut().map(|student| &mut student.gradient).collect();
        with_widest_cpu!(|cpu| optimiser.step(cpu, network, &mut gradients, rate));
        if batch * REPORTS / batches > (batch - 1) * REPORTS / batches {
            report(std::mem::take(&mut losses));
        }
    }
    Ok(())
}

/// The losses on examples, without learning from them.
pub fn validate(network: &Network<f32>, files: &[Examples]) -> Result<Losses, Place> {
    let unturned = |place| (place, Symmetry::nth(0));
    let samples: Vec<_> = places(files).into_iter().map(unturned).collect();
    study(&Model::new(network), files, &samples, &mut Student::new())
}

fn study_batch(
    model: &Model,
    files: &[Examples],
    samples: &[(Place, Symmetry)],
    students: &mut [Box<Student>],
    schedule: &Schedule,
) -> Result<Losses, Place> {
    let parts_each = PARTS.div_ceil(schedule.threads);
    let study_parts = |(students, samples): (&mut [Box<Student>], &[(Place, Symmetry)])| {
        let parts = students.iter_mut().zip(samples.chunks(BATCH / PARTS));
        parts.map(|(student, part)| study(model, files, part, student)).collect::<Vec<_>>()
    };
    let mut shares =
        students.chunks_mut(parts_each).zip(samples.chunks(parts_each * BATCH / PARTS));
    let own_share = shares.next();
    thread::scope(|scope| {
        let others: Vec<_> = shares.map(|share| scope.spawn(move || study_parts(share))).collect();
        let own = own_share.into_iter().flat_map(study_parts);
        let others = others.into_iter().flat_map(|thread| thread.join().expect("no panic"));
        let mut total = Losses::default();
        for losses in own.chain(others) {
            total += losses?;
        }
        Ok(total)
    })
}

fn study(
    model: &Model,
    files: &[Examples],
    samples: &[(Place, Symmetry)],
    student: &mut Student,
) -> Result<Losses, Place> {
    let mut total = Losses::default();
    for &(place, symmetry) in samples {
        let record = &files[place.file as usize].records()[place.record as usize];
        let example = Example::from_record(record, symmetry).ok_or(place)?;
        total += with_widest_cpu!(|cpu| student.study(cpu, model, &example)).ok_or(place)?;
    }
    Ok(total)
}
