//! A folder that several referees play into at once.
//!
//! Each game is a [job](crate::referee::matches::jobs) in `shared/`, whose result is its line. The last
//! referee to leave moves those lines into the results file, so that the folder is then like any other.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::reservation::{grown, require_no_games};
use super::results_file::{self, ResultsFile};
use super::{holds_match, records, restore_records, settings_file};
use crate::referee::matches::jobs;
use crate::referee::matches::summary::GameSummary;
use crate::referee::matches::{Build, Settings};
use crate::{os, storage};

pub const NAME: &str = "shared";

/// Keeps others from changing a folder's settings, joining it or leaving it, while the result lives.
pub fn take_turn(folder: &Path) -> anyhow::Result<File> {
    let lock = || {
        fs::create_dir_all(folder)?;
        let file = storage::open_to_update(&folder.join(".turn"))?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot lock {}, as sharing a folder needs", folder.display()))
}

/// The settings that a referee would play by if it joined. It changes nothing.
pub fn settings_for(folder: &Path, wanted: &Settings) -> anyhow::Result<Settings> {
    if !holds_match(folder) {
        // Another referee writes the settings before any game.
        require_no_games(folder).or_else(|error| holds_match(folder).then_some(()).ok_or(error))?;
        return Ok(wanted.clone());
    }
    // Games may be under way, so every entry counts as one that has played.
    grown(folder, &settings_file::read(folder)?, wanted, |_| true)
}

pub struct SharedFolder {
    path: PathBuf,
    /// The locks of a referee that has a folder to itself, held in common so that there is none.
    locks: Vec<File>,
}

impl SharedFolder {
    pub fn join(path: &Path, settings: &Settings) -> anyhow::Result<SharedFolder> {
        let _turn = take_turn(path)?;
        let cannot_write = || format!("cannot write to {}", path.display());
        let mut locks = vec![os::open_to_lock(path).with_context(cannot_write)?];
        if os::LOCKS_ARE_ADVISORY {
            locks.push(
                storage::open_to_update(&path.join(results_file::NAME))
                    .with_context(cannot_write)?,
            );
        }
        for lock in &locks {
            lock.try_lock_shared()
                .map_err(|_| anyhow!("a referee without --shared is using {}", path.display()))?;
        }
        let joined = settings_for(path, settings)?;
        ensure!(
            joined.earlier_stages == settings.earlier_stages,
            "{} has changed meanwhile: start again",
            path.display()
        );
        if !holds_match(path) || settings_file::read(path)? != joined {
            settings_file::write(path, &joined)?;
        }
        fs::create_dir_all(path.join(records::NAME)).with_context(cannot_write)?;
        Ok(SharedFolder { path: path.to_owned(), locks })
    }

    pub fn jobs_folder(&self) -> PathBuf {
        self.path.join(NAME)
    }

    pub fn learn_builds(&self, builds: &[Build]) -> anyhow::Result<()> {
        let _turn = take_turn(&self.path)?;
        let mut settings = settings_file::read(&self.path)?;
        if settings.learn_builds(builds) {
            settings_file::write(&self.path, &settings)?;
        }
        Ok(())
    }

    pub fn leave(self) -> anyhow::Result<()> {
        let _turn = take_turn(&self.path)?;
        let is_last =
            self.locks.iter().all(|lock| lock.unlock().is_ok() && lock.try_lock().is_ok());
        if is_last {
            take_in(&self.path)?;
            restore_records(&self.path)?;
        }
        // Before the turn passes, or the next to join would be refused.
        drop(self.locks);
        Ok(())
    }
}

/// The games that sharing referees have finished, and not moved into the results file yet.
pub fn summaries(
    folder: &Path,
    mut each: impl FnMut(GameSummary) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    jobs::results(&folder.join(NAME))?.try_for_each(|result| each(result?.1))
}

/// Moves those games into the results file. No other referee may be using the folder.
pub fn take_in(folder: &Path) -> anyhow::Result<()> {
    if !folder.join(NAME).is_dir() {
        return Ok(());
    }
    let cannot_write = || format!("cannot write to {}", folder.display());
    let mut listed = BTreeSet::new();
    let whole = results_file::read(folder, |summary| {
        listed.insert(summary.game);
        Ok(())
    })?;
    let mut results = ResultsFile::open(folder).with_context(cannot_write)?;
    results.resume_after(whole).with_context(cannot_write)?;
    summaries(folder, |summary| {
        if listed.contains(&summary.game) { Ok(()) } else { results.append(&summary) }
    })?;
    storage::sync(results.file())
        .and_then(|()| fs::remove_dir_all(folder.join(NAME)))
        .with_context(cannot_write)
}
