//! Claiming a folder for a match, before anything in it changes.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};

use super::results_file::{self, ResultsFile};
use super::{
    Contents, Folder, holds_match, records, replaced, restore_records, settings_file, shared,
};
use crate::referee::matches::progress::{say, warn};
use crate::referee::matches::schedule::Schedule;
use crate::referee::matches::{Entry, Settings};
use crate::text::quoted;
use crate::{os, storage};

/// A folder that is reserved for this process, and still unchanged.
pub struct Reservation {
    path: PathBuf,
    /// The lock and the settings, if the folder has a match.
    found: Option<(File, Settings)>,
    /// Those of the match in the folder, grown as far as was asked.
    pub settings: Settings,
    /// The engines whose games are to be played again.
    pub replayed: BTreeSet<usize>,
}

impl Reservation {
    /// `replay` names the entries that may have changed.
    pub fn new(path: &Path, wanted: &Settings, replay: &[String]) -> anyhow::Result<Reservation> {
        let shown = path.display();
        let mut reservation = Reservation {
            path: path.to_owned(),
            found: None,
            settings: wanted.clone(),
            replayed: BTreeSet::new(),
        };
        if !holds_match(path) {
            ensure!(replay.is_empty(), "--replay: {shown} holds no match");
            require_no_games(path)?;
            return Ok(reservation);
        }
        let lock = lock_folder(path)?;
        let stored = settings_file::read(path)?;
        if path.join(shared::NAME).is_dir() {
            // Referees that shared the folder were killed, unless this lock finds one on another machine.
            let results =
                ResultsFile::open(path).with_context(|| format!("cannot write to {shown}"))?;
            if os::LOCKS_ARE_ADVISORY {
                lock_file(results.file(), path)?;
            }
            shared::take_in(path)?;
        }
        let mut players = engines_with_games(path, &stored)?;
        for name in replay {
            let engine = Entry::find(stored.engines.iter(), name).context("--replay")?;
            reservation.replayed.extend(players.take(&engine));
        }
        reservation.settings = grown(path, &stored, wanted, |engine| players.contains(&engine))?;
        reservation.found = Some((lock, stored));
        Ok(reservation)
    }

    /// The first change to the folder, if there are games to play again.
    pub fn put_replayed_games_aside(&self) -> anyhow::Result<()> {
        if let Some((_, stored)) = self.found.as_ref().filter(|_| !self.replayed.is_empty()) {
            let (aside, count) = replaced::put_aside(&self.path, stored, &self.replayed)?;
            say(format_args!(
                "{count} games are put aside in {}; resume without --replay",
                aside.display()
            ));
        }
        Ok(())
    }

    /// Makes the folder, or mends the one that is there. `contents` are from [`super::read_games`].
    pub fn open(self, contents: Contents) -> anyhow::Result<Folder> {
        let path = self.path;
        let cannot_write = || format!("cannot write to {}", path.display());
        fs::create_dir_all(path.join(records::NAME)).with_context(cannot_write)?;
        let (lock, stored) = match self.found {
            Some((lock, stored)) => (lock, Some(stored)),
            None => {
                let lock = lock_folder(&path)?;
                ensure!(!holds_match(&path), "another referee has taken {}", path.display());
                (lock, None)
            }
        };
        let mut results = ResultsFile::open(&path).with_context(cannot_write)?;
        if os::LOCKS_ARE_ADVISORY {
            // Unlike the folder's, this lock works over NFS.
            lock_file(results.file(), &path)?;
        }
        if stored.as_ref() != Some(&self.settings) {
            settings_file::write(&path, &self.settings)?;
        }
        storage::remove_drafts(&path.join(records::NAME));
        results.resume_after(contents.whole).with_context(cannot_write)?;
        for summary in &contents.recovered {
            results.append(summary)?;
        }
        if let count @ 1.. = contents.recovered.len() {
            warn(format_args!("{count} results were missing, and are restored from their records"));
        }
        restore_records(&path)?;
        Ok(Folder { path, settings: self.settings, _lock: lock, results })
    }
}

/// The stored settings, grown to the wanted ones. Fails with all else that differs.
pub(super) fn grown(
    folder: &Path,
    stored: &Settings,
    wanted: &Settings,
    has_played: impl Fn(usize) -> bool,
) -> anyhow::Result<Settings> {
    let shown = folder.display();
    let grown = stored.grown_to(wanted, has_played).map_err(|differences| {
        anyhow!("{shown} holds a match with other settings: {}", differences.join("; "))
    })?;
    let (names, changes): (Vec<_>, Vec<_>) = grown
        .changed_builds(wanted)
        .map(|(name, files)| (format!("--replay {}", quoted(name)), format!("{name} ({files})")))
        .unzip();
    ensure!(
        names.is_empty(),
        "{shown} holds games of another build of {}; {} plays them again, and keeps the old ones aside",
        changes.join(", "),
        names.join(" ")
    );
    Ok(grown)
}

pub(super) fn require_no_games(folder: &Path) -> anyhow::Result<()> {
    let results = folder.join(results_file::NAME);
    let has_results = fs::metadata(&results).is_ok_and(|file| file.len() > 0 || !file.is_file());
    let record = records::numbers(folder)?.first().map(|&game| records::path(folder, game));
    match record.or(has_results.then_some(results)) {
        Some(path) => bail!(
            "{} would be overwritten, and is of no match that this folder describes: it has no {}",
            path.display(),
            settings_file::NAME
        ),
        None => Ok(()),
    }
}

fn engines_with_games(folder: &Path, settings: &Settings) -> anyhow::Result<BTreeSet<usize>> {
    let mut games = records::numbers(folder)?;
    results_file::read(folder, |summary| {
        games.insert(summary.game);
        Ok(())
    })?;
    let schedule = Schedule::new(settings);
    Ok(games
        .into_iter()
        .filter_map(|game| schedule.fixture(game))
        .flat_map(|game| game.seats)
        .collect())
}

fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let handle = os::open_to_lock(folder)
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    lock_file(&handle, folder)?;
    Ok(handle)
}

fn lock_file(file: &File, folder: &Path) -> anyhow::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("another referee is using {}; with --shared, several can", folder.display())
        }
        Err(TryLockError::Error(error)) => log::warn!("cannot lock {}: {error}", folder.display()),
        Ok(()) => {}
    }
    Ok(())
}
