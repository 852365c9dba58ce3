//! A match on disk.
//!
//! A game's record is written first, and then its line is added to the results. Each can be
//! restored from the other, so a referee killed at any moment loses only games that were under way,
//! and the loss of either file loses no game.

pub mod forfeits;
pub mod records;
mod results_file;
mod settings_file;

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use results_file::{ResultsFile, WholePart};
#[cfg(any(fuzzing, test))]
pub use settings_file::parse as parse_settings;
pub use settings_file::read as read_settings;

use super::ledger::Ledger;
use super::openings::Openings;
use super::played::PlayedGame;
use super::progress::warn;
use super::schedule::{Fixture, Schedule};
use super::settings::Settings;
use super::summary::{GameSummary, fingerprint};
use crate::{os, storage};

pub fn holds_match(folder: &Path) -> bool {
    settings_file::path(folder).symlink_metadata().is_ok()
}

/// Whether a match in this folder keeps, or would keep, something of its own at this path.
pub fn is_part_of(folder: &Path, path: &Path) -> bool {
    let own = [settings_file::NAME, results_file::NAME, records::NAME, forfeits::NAME];
    own.iter().any(|name| path.starts_with(folder.join(name)))
}

/// Reads a folder's games into the ledger, and calls `each` on those that were new to it. It
/// writes nothing, so the match may be running.
pub fn read_games(
    folder: &Path,
    settings: &Settings,
    ledger: &mut Ledger,
    mut each: impl FnMut(Fixture, GameSummary) -> anyhow::Result<()>,
) -> anyhow::Result<Contents> {
    let mut unlisted = records::numbers(folder)?;
    let whole = results_file::read(folder, |mut summary| {
        unlisted.remove(&summary.game);
        if summary.fingerprint.is_none() {
            let record = storage::load_record(&records::path(folder, summary.game));
            summary.fingerprint = record.ok().map(|record| fingerprint(record.game()));
        }
        ledger.enter(&summary)?.map_or(Ok(()), |fixture| each(fixture, summary))
    })?;

    let openings = Openings::new(settings)?;
    let mut recovered = Vec::new();
    for number in unlisted {
        let Some(fixture) = ledger.schedule.fixture(number) else { continue };
        let path = records::path(folder, number);
        let summary = recover(&path, fixture, ledger, &openings)?;
        if ledger.enter(&summary).with_context(|| path.display().to_string())?.is_some() {
            each(fixture, summary.clone())?;
        }
        recovered.push(summary);
    }
    Ok(Contents { whole, recovered })
}

/// What a writer must know of a folder that has been read.
#[derive(Default)]
pub struct Contents {
    whole: WholePart,
    /// The games that have a record but no line.
    recovered: Vec<GameSummary>,
}

fn recover(
    path: &Path,
    fixture: Fixture,
    ledger: &Ledger,
    openings: &Openings,
) -> anyhow::Result<GameSummary> {
    let opening = openings.of_round(fixture.round)?;
    let read = || {
        let record = storage::load_record(path).ok()?;
        let text = record.to_string();
        let played =
            PlayedGame::from_record(fixture.number, ledger.names(fixture), &opening, record);
        Some(GameSummary { record: Some(text), ..played?.summary() })
    };
    read().with_context(|| {
        format!("{} is not game {} of this match; move it away", path.display(), fixture.number)
    })
}

/// A folder that is reserved for this process, and still unchanged.
pub struct Reservation {
    path: PathBuf,
    /// `None` while there is no folder.
    lock: Option<File>,
    /// Those of the match in the folder, grown as far as was asked.
    pub settings: Settings,
    must_write_settings: bool,
}

impl Reservation {
    pub fn new(path: &Path, wanted: &Settings) -> anyhow::Result<Reservation> {
        let mut reservation = Reservation {
            path: path.to_owned(),
            lock: None,
            settings: wanted.clone(),
            must_write_settings: true,
        };
        if !holds_match(path) {
            require_no_games(path)?;
            return Ok(reservation);
        }
        reservation.lock = Some(lock_folder(path)?);
        let stored = read_settings(path)?;
        let players = engines_with_games(path, &stored)?;
        reservation.settings =
            stored.grown_to(wanted, |engine| players.contains(&engine)).map_err(|differences| {
                let differences = differences.join("; ");
                anyhow!("{} holds a match with other settings: {differences}", path.display())
            })?;
        reservation.must_write_settings = !stored.differences(&reservation.settings).is_empty();
        Ok(reservation)
    }

    /// Makes the folder, or mends the one that is there. `contents` are from [`read_games`].
    pub fn open(self, contents: Contents) -> anyhow::Result<Folder> {
        let path = self.path;
        let cannot_write = || format!("cannot write to {}", path.display());
        fs::create_dir_all(path.join(records::NAME)).with_context(cannot_write)?;
        let lock = match self.lock {
            Some(lock) => lock,
            None => {
                let lock = lock_folder(&path)?;
                ensure!(!holds_match(&path), "another referee has taken {}", path.display());
                lock
            }
        };
        let mut results = ResultsFile::open(&path).with_context(cannot_write)?;
        if os::LOCKS_ARE_ADVISORY {
            // Unlike the folder's, this lock works over NFS.
            lock_file(results.file(), &path)?;
        }
        if self.must_write_settings {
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
        Ok(Folder { path, _lock: lock, results })
    }
}

/// A folder that this process alone writes to.
pub struct Folder {
    path: PathBuf,
    /// Held until this process ends, however it ends.
    _lock: File,
    results: ResultsFile,
}

impl Folder {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game's record must have been written.
    pub fn add_result(&mut self, summary: &GameSummary) -> anyhow::Result<()> {
        self.results.append(summary)
    }

    /// Checks that the folder still holds its match, and that many games.
    pub fn close(self, settings: &Settings, games: u64) -> anyhow::Result<()> {
        self.results.require_unchanged()?;
        if !holds_match(&self.path) {
            warn(format_args!("{} was missing, and is restored", settings_file::NAME));
            settings_file::write(&self.path, settings)?;
        }
        if (records::numbers(&self.path)?.len() as u64) < games {
            restore_records(&self.path)?;
        }
        Ok(())
    }
}

fn require_no_games(folder: &Path) -> anyhow::Result<()> {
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

/// Writes again the records whose files have gone.
fn restore_records(folder: &Path) -> anyhow::Result<()> {
    let mut present = records::numbers(folder)?;
    results_file::read(folder, |summary| {
        if !present.insert(summary.game) {
            return Ok(());
        }
        let path = records::path(folder, summary.game);
        match summary.record {
            Some(record) => {
                records::write(folder, summary.game, record.as_bytes())?;
                warn(format_args!("{} was missing, and is restored", path.display()));
            }
            None => warn(format_args!("{} is missing; its result still counts", path.display())),
        }
        Ok(())
    })?;
    Ok(())
}

fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let handle = os::open_to_lock(folder)
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    lock_file(&handle, folder)?;
    Ok(handle)
}

fn lock_file(file: &File, folder: &Path) -> anyhow::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another referee is using {}", folder.display()),
        Err(TryLockError::Error(error)) => log::warn!("cannot lock {}: {error}", folder.display()),
        Ok(()) => {}
    }
    Ok(())
}
