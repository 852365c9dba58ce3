//! A match on disk.
//!
//! A game's record is written first, and then its line is added to the results. Each can be
//! restored from the other, so a referee killed at any moment loses only games that were under way,
//! and the loss of either file loses no game.

pub mod forfeits;
pub mod records;
mod replaced;
mod reservation;
mod results_file;
mod settings_file;
pub mod shared;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
pub use reservation::Reservation;
use results_file::{ResultsFile, WholePart};
#[cfg(any(fuzzing, test))]
pub use settings_file::parse as parse_settings;
pub use settings_file::read as read_settings;

use super::ledger::Ledger;
use super::openings::Openings;
use super::played::{PlayedGame, opening_in};
use super::progress::warn;
use super::schedule::Fixture;
use super::settings::Settings;
use super::summary::{GameSummary, fingerprint};
use crate::storage;

pub fn holds_match(folder: &Path) -> bool {
    settings_file::path(folder).symlink_metadata().is_ok()
}

/// Whether a match in this folder keeps, or would keep, something of its own at this path.
pub fn is_part_of(folder: &Path, path: &Path) -> bool {
    let own = [
        settings_file::NAME,
        results_file::NAME,
        records::NAME,
        forfeits::NAME,
        replaced::NAME,
        shared::NAME,
    ];
    own.iter()
        .any(|name| path.ancestors().any(|part| storage::is_same_file(part, &folder.join(name))))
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
    let mut take = |mut summary: GameSummary| {
        unlisted.remove(&summary.game);
        if summary.fingerprint.is_none() {
            let record = storage::load_record(&records::path(folder, summary.game));
            summary.fingerprint = record.ok().map(|record| fingerprint(record.game()));
        }
        ledger.enter(&summary)?.map_or(Ok(()), |fixture| each(fixture, summary))
    };
    let whole = results_file::read(folder, &mut take)?;
    shared::summaries(folder, take)?;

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
    let read = || {
        let record = storage::load_record(path).ok()?;
        if openings.are_even() {
            openings.keep(fixture.round, &opening_in(&record));
        }
        let opening = openings.of_round(fixture.round).ok()?;
        let text = record.to_string();
        let played =
            PlayedGame::from_record(fixture.number, ledger.names(fixture), &opening, record);
        Some(GameSummary { record: Some(text), ..played?.summary(openings) })
    };
    read().with_context(|| {
        format!("{} is not game {} of this match; move it away", path.display(), fixture.number)
    })
}

/// Adds a game of another folder, with all its files.
pub fn copy_game(from: &Path, to: &mut Folder, summary: &GameSummary) -> anyhow::Result<()> {
    forfeits::copy(from, &to.path, summary.game)?;
    let path = records::path(from, summary.game);
    match (storage::read(&path), &summary.record) {
        (Ok(record), _) => records::write(&to.path, summary.game, &record)?,
        (Err(_), Some(copy)) => records::write(&to.path, summary.game, copy.as_bytes())?,
        (Err(why), None) => {
            warn(format_args!("cannot read {}: {why}; its result counts", path.display()));
        }
    }
    to.add_result(summary)
}

/// A folder that this process alone writes to.
pub struct Folder {
    path: PathBuf,
    settings: Settings,
    /// Held until this process ends, however it ends.
    _lock: File,
    results: ResultsFile,
}

impl Folder {
    /// The game's record must have been written.
    pub fn add_result(&mut self, summary: &GameSummary) -> anyhow::Result<()> {
        self.results.append(summary)
    }

    pub fn learn_builds(&mut self, builds: &[super::Build]) -> anyhow::Result<()> {
        if self.settings.learn_builds(builds) {
            settings_file::write(&self.path, &self.settings)?;
        }
        Ok(())
    }

    /// Returns once its results are on the disk.
    fn sync(&self) -> anyhow::Result<()> {
        let synced = storage::sync(self.results.file());
        synced.with_context(|| format!("cannot write to {}", self.path.display()))
    }

    /// Checks that the folder still holds its match, and that many games.
    pub fn close(self, games: u64) -> anyhow::Result<()> {
        self.results.require_unchanged()?;
        if !holds_match(&self.path) {
            warn(format_args!("{} was missing, and is restored", settings_file::NAME));
            settings_file::write(&self.path, &self.settings)?;
        }
        if (records::numbers(&self.path)?.len() as u64) < games {
            restore_records(&self.path)?;
        }
        Ok(())
    }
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
