//! Numbered jobs that several processes share through a folder, with no server and no clock.
//!
//! Each job has a file. Whoever locks it does the job, and writes the result into it as one line of
//! JSON. The system lifts the locks of a process that dies, so its jobs pass to the others.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage;

/// Far above any real result.
const MOST_BYTES: u64 = 1 << 20;

/// What a process should do next.
pub enum Turn<T> {
    /// Count a job that is done.
    Count(T),
    Work(Claim),
    /// Ask again soon: all that is left is in other hands.
    Wait,
    End,
}

/// One process's view of the jobs.
pub struct Jobs<'a> {
    folder: PathBuf,
    /// Those that it has not looked at.
    unseen: Box<dyn Iterator<Item = u64> + Send + 'a>,
    /// Those that were in other hands when it last looked.
    taken: BTreeSet<u64>,
}

impl<'a> Jobs<'a> {
    pub fn new(
        folder: PathBuf,
        numbers: impl Iterator<Item = u64> + Send + 'a,
    ) -> anyhow::Result<Jobs<'a>> {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot write to {}", folder.display()))?;
        Ok(Jobs { folder, unseen: Box::new(numbers), taken: BTreeSet::new() })
    }

    /// Each job comes once: to be counted, or to be done. Earlier ones come first.
    pub fn next<T: DeserializeOwned>(&mut self) -> anyhow::Result<Turn<T>> {
        for number in self.taken.clone().into_iter().chain(self.unseen.by_ref()) {
            if let Some(turn) = try_job(&self.folder, number)? {
                self.taken.remove(&number);
                return Ok(turn);
            }
            self.taken.insert(number);
        }
        Ok(if self.taken.is_empty() { Turn::End } else { Turn::Wait })
    }
}

fn path_of(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number:06}.json"))
}

/// `None` if it is in other hands.
fn try_job<T: DeserializeOwned>(folder: &Path, number: u64) -> anyhow::Result<Option<Turn<T>>> {
    let path = path_of(folder, number);
    let mut file = storage::open_to_update(&path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) => {
            bail!("cannot lock {}, as sharing a folder needs: {error}", path.display())
        }
    }
    Ok(Some(
        match read_result(&mut file).with_context(|| format!("cannot read {}", path.display()))? {
            Some(result) => Turn::Count(result),
            None => Turn::Work(Claim { number, path, file }),
        },
    ))
}

/// `None` unless its line is whole.
fn read_result<T: DeserializeOwned>(file: &mut File) -> io::Result<Option<T>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes.ends_with(b"\n").then(|| serde_json::from_slice(&bytes)).transpose()?)
}

/// The results so far, in the order of their numbers. It changes nothing, and takes no lock.
pub fn results<T: DeserializeOwned>(
    folder: &Path,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<(u64, T)>>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        entries => Some(entries.with_context(|| format!("cannot read {}", folder.display()))?),
    };
    let number =
        |entry: fs::DirEntry| entry.file_name().to_str()?.strip_suffix(".json")?.parse().ok();
    let numbers: BTreeSet<u64> =
        entries.into_iter().flatten().flatten().filter_map(number).collect();
    Ok(numbers.into_iter().filter_map(move |number| {
        let path = path_of(folder, number);
        match File::open(&path).and_then(|mut file| read_result(&mut file)) {
            Ok(result) => Some(Ok((number, result?))),
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                Some(Err(error).with_context(|| format!("cannot read {}", path.display())))
            }
            // It has just been moved on, or on Windows it is locked.
            Err(_) => None,
        }
    }))
}

/// A job in this process's hands. Dropping it leaves the job to others.
pub struct Claim {
    pub number: u64,
    path: PathBuf,
    file: File,
}

impl Claim {
    pub fn finish(mut self, result: &impl Serialize) -> anyhow::Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        let mut write = || {
            self.file.set_len(0)?;
            self.file.rewind()?;
            self.file.write_all(line.as_bytes())?;
            storage::sync(&self.file)
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn claim(jobs: &mut Jobs) -> Claim {
        let Turn::Work(claim) = jobs.next::<u32>().unwrap() else { panic!("no work") };
        claim
    }

    #[test]
    fn each_job_is_done_once_and_that_of_a_dead_worker_passes_on() {
        let folder = tempfile::tempdir().unwrap();
        let [mut one, mut other] =
            [(); 2].map(|()| Jobs::new(folder.path().to_owned(), 1..=3).unwrap());
        let [first, mut second] = [claim(&mut one), claim(&mut one)];
        claim(&mut other).finish(&30).unwrap();
        assert!(matches!(other.next::<u32>().unwrap(), Turn::Wait));
        first.finish(&10).unwrap();
        assert!(matches!(other.next().unwrap(), Turn::Count(10)));

        second.file.write_all(b"2").unwrap();
        drop(second);
        claim(&mut other).finish(&20).unwrap();
        assert!(matches!(other.next::<u32>().unwrap(), Turn::End));
        let all: Vec<(u64, u32)> = results(folder.path()).unwrap().map(Result::unwrap).collect();
        assert_eq!(all, [(1, 10), (2, 20), (3, 30)]);
    }
}
