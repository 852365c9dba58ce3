//! What the training commands' flags share.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::cli::workers;
use crate::text::shown;
use railroad_engine::train::{self, Network, PART, Shape};

/// The examples of a batch, unless it needs more to keep all threads busy.
pub const USUAL_BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Threads {
    /// Threads that play and fit [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Gives their number.
    pub fn start(&self) -> anyhow::Result<usize> {
        let count = self.threads.map_or_else(|| workers::for_all_cores(1), usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count);
        pool.build_global().with_context(|| format!("cannot start {count} threads"))?;
        Ok(count)
    }
}

#[derive(clap::Args)]
pub struct ShapeFlags {
    /// The network's width: 64, 128, 192 or 256 [default: that of the weights, or 64]
    #[arg(long, value_name = "N", value_parser = channels)]
    channels: Option<usize>,
    /// The network's depth, from 1 to 33 [default: that of the weights, or 9]
    #[arg(long, value_name = "N", value_parser = layers)]
    layers: Option<usize>,
}

impl ShapeFlags {
    /// The network to fit: the given one or a random one, in this shape and with all outputs.
    pub fn apply(&self, given: Option<&Network>, seed: u64) -> Network {
        let own = given.map_or(Shape::DEFAULT, |network| network.shape);
        let shape = Shape {
            channels: self.channels.unwrap_or(own.channels),
            layers: self.layers.unwrap_or(own.layers),
            linear: own.linear,
            ..Shape::DEFAULT
        };
        given.map_or_else(
            || train::random_network(shape, seed),
            |network| train::reshaped(network, shape, seed),
        )
    }
}

fn channels(text: &str) -> Result<usize, &'static str> {
    let is_possible = |&channels: &usize| Shape { channels, ..Shape::DEFAULT }.is_possible();
    text.parse().ok().filter(is_possible).ok_or("give 64, 128, 192 or 256")
}

fn layers(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|layers| Shape::LAYERS.contains(layers)).ok_or("give 1 to 33")
}

pub fn batch(text: &str) -> Result<usize, String> {
    const MOST: usize = 1024 * PART;
    let size = text.parse().ok().filter(|size| (1..=MOST).contains(size));
    size.ok_or(format!("give 1 to {MOST}"))
}

pub fn learning_rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or("give a number from 0 to 1")
}

/// Hours of work must not end at a mistyped folder.
pub fn check_folder_of(out: &Path) -> anyhow::Result<()> {
    let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: no such folder", shown(out));
    ensure!(!out.is_dir(), "cannot write {}: it is a folder", shown(out));
    Ok(())
}
