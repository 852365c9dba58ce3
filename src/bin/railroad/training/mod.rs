//! A training run in its folder. docs/training.md describes the files.

mod folder;
mod games;
mod gate;
mod progress;
mod run;
mod window;

use std::path::Path;
use std::time::{Duration, Instant};

pub use folder::Folder;
pub use games::Games;
use railroad_engine::train::Network;
use rayon::prelude::*;
pub use run::{Recipe, Run};
pub use window::Window;

use crate::session::{Options, Weights};

/// The word `embedded` stands for the program's own weights, unless a file has that name.
pub fn read_network(path: &Path) -> anyhow::Result<Network> {
    if path == Path::new("embedded") && !path.exists() {
        return Ok(Network::from_bytes(Weights::embedded_file())?);
    }
    crate::storage::read_weights(path, Network::from_bytes)
}

/// A bot for quick games, many of which run at once.
pub fn player(weights: Weights) -> Options {
    let mut options = Options::default();
    options.weights = weights;
    options.memory_mib = 16;
    options
}

/// Hands the first item to a thread, and further ones to all threads until the time is up.
fn for_a_while<T: Send>(
    time: Duration,
    items: impl Iterator<Item = T> + Send,
) -> impl ParallelIterator<Item = T> {
    let started = Instant::now();
    let in_time = items.enumerate().take_while(move |item| item.0 == 0 || started.elapsed() < time);
    in_time.map(|item| item.1).par_bridge()
}
