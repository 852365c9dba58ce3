//! The files of a run. Each is written whole or not at all, so a run may be killed at any time.
//!
//! Whoever plays games leaves their examples at the top of the folder, under a name of its own. The
//! one process that leads the run numbers them and files them away, so workers need no lock.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use railroad_engine::train::Examples;

use super::window::{Window, read_examples};
use crate::rng::Rng;
use crate::storage;
use crate::text::shown;

pub const BEST: &str = "best.bin";
pub const CHECKPOINT: &str = "checkpoint";
/// Those that are fitted, and those that never are.
pub const EXAMPLES: &str = "examples";
pub const VALIDATION: &str = "validation";
/// A worker may start a little before its run does.
const SECONDS_TO_WAIT: u32 = 60;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: &Path) -> Folder {
        Folder(path.to_owned())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, contents: &[u8]) -> anyhow::Result<()> {
        let path = self.file(name);
        storage::write_whole(&path, contents)
            .with_context(|| format!("cannot write {}", shown(&path)))
    }

    /// Makes the folder, and keeps other leaders out for as long as the result lives.
    pub fn lead(&self) -> anyhow::Result<File> {
        let cannot_write = || format!("cannot write to {}", shown(&self.0));
        for name in [CHECKPOINT, EXAMPLES, VALIDATION] {
            fs::create_dir_all(self.file(name)).with_context(cannot_write)?;
        }
        let lock = File::create(self.file(CHECKPOINT).join("lock")).with_context(cannot_write)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another process leads {}: give --worker to add games", shown(&self.0))
            }
            Err(TryLockError::Error(error)) => {
                log::warn!("cannot lock {}: {error}", shown(&self.0))
            }
            Ok(()) => storage::remove_drafts(&self.file(CHECKPOINT)),
        }
        Ok(lock)
    }

    pub fn wait_for_weights(&self) -> anyhow::Result<()> {
        for waited in 0..SECONDS_TO_WAIT {
            if self.file(BEST).exists() {
                return Ok(());
            }
            if waited == 0 {
                eprintln!("waiting for a run to begin in {}", shown(&self.0));
            }
            std::thread::sleep(Duration::from_secs(1));
        }
        bail!("{} holds no run: start one without --worker", shown(&self.0))
    }

    /// The numbers of the weights that have been the best, in order.
    pub fn generations(&self) -> anyhow::Result<Vec<u64>> {
        let mut numbers: Vec<_> =
            names(&self.0)?.filter_map(|name| number_in(&name, "weights-", ".bin")).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    pub fn weights_file(&self, generation: u64) -> PathBuf {
        self.file(&weights_name(generation))
    }

    /// Makes some weights the best.
    pub fn admit(&self, generation: u64, weights: &[u8]) -> anyhow::Result<()> {
        self.write(&weights_name(generation), weights)?;
        self.write(BEST, weights)
    }

    /// `kind` is [`EXAMPLES`] or [`VALIDATION`].
    pub fn hand_in(&self, kind: &str, examples: &Examples) -> anyhow::Result<()> {
        let name = format!("{kind}-{:016x}.npy", Rng::seeded_or_fresh(None).next_u64());
        self.write(&name, examples.bytes())
    }
}

fn weights_name(generation: u64) -> String {
    format!("weights-{generation}.bin")
}

fn names(folder: &Path) -> anyhow::Result<impl Iterator<Item = String> + use<>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", shown(folder)))?;
    Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()))
}

fn number_in(name: &str, before: &str, after: &str) -> Option<u64> {
    name.strip_prefix(before)?.strip_suffix(after)?.parse::<u32>().ok().map(u64::from)
}

/// The numbered files of one kind, the newest of which are in memory.
pub struct Archive {
    folder: Folder,
    kind: &'static str,
    last: u64,
    size: usize,
    pub window: Window,
}

impl Archive {
    /// Its window keeps `size` examples.
    pub fn open(folder: &Folder, kind: &'static str, size: usize) -> anyhow::Result<Archive> {
        let numbers = names(&folder.file(kind))?.filter_map(|name| number_in(&name, "", ".npy"));
        let last = numbers.max().unwrap_or(0);
        let mut archive =
            Archive { folder: folder.clone(), kind, last, size, window: Window::default() };
        let paths = (1..=last).rev().map(|number| archive.path(number));
        archive.window = Window::of_newest(paths.filter(|path| path.exists()), size)?;
        Ok(archive)
    }

    fn path(&self, number: u64) -> PathBuf {
        self.folder.file(self.kind).join(format!("{number:06}.npy"))
    }

    /// Files away what was handed in, and gives the number of its examples.
    pub fn collect(&mut self) -> anyhow::Result<usize> {
        let prefix = format!("{}-", self.kind);
        let is_handed_in = |name: &String| name.starts_with(&prefix) && name.ends_with(".npy");
        let mut handed_in: Vec<_> = names(&self.folder.0)?.filter(is_handed_in).collect();
        // An earlier release numbered them.
        handed_in.sort_by_key(|name| number_in(name, &prefix, ".npy").unwrap_or(u64::MAX));
        let mut count = 0;
        for name in handed_in {
            let (from, to) = (self.folder.file(&name), self.path(self.last + 1));
            let examples = read_examples(&from)?;
            storage::patiently(|| fs::rename(&from, &to))
                .with_context(|| format!("cannot move {} to {}", shown(&from), shown(&to)))?;
            self.last += 1;
            count += examples.records().len();
            self.window.push(to, examples);
            self.window.shrink_to(self.size);
        }
        Ok(count)
    }
}
