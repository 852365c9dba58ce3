//! Files of examples, held in memory.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use railroad_engine::train::{self, Examples, Fitter, Losses, Network, Place};

use crate::rng::Rng;
use crate::text::shown;

#[derive(Default)]
pub struct Window {
    /// The oldest first.
    files: Vec<Examples>,
    paths: Vec<PathBuf>,
    /// The examples up to the end of each file.
    ends: Vec<usize>,
}

pub fn read_examples(path: &Path) -> anyhow::Result<Examples> {
    let context = || format!("cannot load the examples {}", shown(path));
    Examples::from_bytes(fs::read(path).with_context(context)?).with_context(context)
}

impl Window {
    pub fn of_files(paths: &[PathBuf]) -> anyhow::Result<Window> {
        let mut window = Window::default();
        for path in paths {
            window.push(path.clone(), read_examples(path)?);
        }
        Ok(window)
    }

    /// The fewest of the newest files that hold so many examples.
    pub fn of_newest(
        newest_first: impl Iterator<Item = PathBuf>,
        count: usize,
    ) -> anyhow::Result<Window> {
        let (mut files, mut found) = (Vec::new(), 0);
        for path in newest_first {
            let examples = read_examples(&path)?;
            found += examples.records().len();
            files.push((path, examples));
            if found >= count {
                break;
            }
        }
        let mut window = Window::default();
        files.into_iter().rev().for_each(|(path, examples)| window.push(path, examples));
        Ok(window)
    }

    pub fn push(&mut self, path: PathBuf, examples: Examples) {
        self.ends.push(self.count() + examples.records().len());
        self.files.push(examples);
        self.paths.push(path);
    }

    /// Drops the oldest files, for as long as so many examples stay.
    pub fn shrink_to(&mut self, count: usize) {
        let spare = self.ends.partition_point(|end| self.count() - end >= count);
        let dropped = self.ends.drain(..spare).next_back().unwrap_or(0);
        self.ends.iter_mut().for_each(|end| *end -= dropped);
        self.files.drain(..spare);
        self.paths.drain(..spare);
    }

    pub fn count(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn files(&self) -> &[Examples] {
        &self.files
    }

    /// There must be any.
    pub fn draw(&self, rng: &mut Rng) -> Place {
        let index = (rng.next_u64() % self.count() as u64) as usize;
        let file = self.ends.partition_point(|&end| end <= index);
        Place { file: file as u32, record: (self.ends[file] - 1 - index) as u32 }
    }

    pub fn fit(&self, fitter: &mut Fitter, batch: &[Place], rate: f32) -> anyhow::Result<Losses> {
        fitter.step(&self.files, batch, rate).map_err(|place| self.damaged(place))
    }

    pub fn validate(&self, network: &Network) -> anyhow::Result<Losses> {
        train::validate(network, &self.files).map_err(|place| self.damaged(place))
    }

    fn damaged(&self, Place { file, record }: Place) -> anyhow::Error {
        anyhow!("example {record} of {} is damaged", shown(&self.paths[file as usize]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_window_stays_as_large_as_it_is_and_every_example_is_drawn() {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/examples-2.npy");
        let sample = read_examples(&sample).unwrap();
        let mut window = Window::default();
        for number in 0..100 {
            window.push(number.to_string().into(), Examples::new(&sample.records()[..number % 4]));
            window.shrink_to(7);
        }
        assert_eq!(window.paths, ["95", "96", "97", "98", "99"].map(PathBuf::from));
        let mut rng = Rng::new(1);
        let name = |place: Place| (place.file, place.record);
        let drawn: HashSet<_> = (0..500).map(|_| name(window.draw(&mut rng))).collect();
        assert_eq!(drawn, train::places(window.files()).into_iter().map(name).collect());
    }
}
