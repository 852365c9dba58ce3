//! A match on disk.
//!
//! A game's record is written first, and then its line is added to the results.
//! The line is what counts, so a referee killed at any moment loses only games
//! that were under way.

use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};

use super::result::GameResult;
use super::settings::Settings;
use super::standings::Standings;
use crate::storage;

const FORMAT_VERSION: u64 = 1;
const SETTINGS_FILE: &str = "match.json";
const RESULTS_FILE: &str = "results.jsonl";
const GAMES_FOLDER: &str = "games";
/// Far above any real line, which has two names and a short reason.
const MAX_RESULT_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    #[serde(flatten)]
    settings: Settings,
}

/// A folder that this process alone writes to.
pub struct Folder {
    path: PathBuf,
    /// Locked until this process ends, however it ends.
    results: File,
}

impl Folder {
    /// Makes the folder, or takes up the match in it.
    pub fn open(path: &Path, settings: &Settings) -> anyhow::Result<(Folder, Standings)> {
        let cannot_write = || format!("cannot write to {}", path.display());
        fs::create_dir_all(path.join(GAMES_FOLDER)).with_context(cannot_write)?;
        let results = File::options()
            .create(true)
            .append(true)
            .open(path.join(RESULTS_FILE))
            .with_context(cannot_write)?;
        match results.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another referee is using {}", path.display()),
            Err(TryLockError::Error(error)) => {
                log::warn!("cannot lock {}: {error}", path.display())
            }
            Ok(()) => {}
        }
        if path.join(SETTINGS_FILE).exists() || results.metadata()?.len() > 0 {
            let differences = read_settings(path)?.differences(settings);
            ensure!(
                differences.is_empty(),
                "{} holds a match with other settings: {}",
                path.display(),
                differences.join("; ")
            );
        } else {
            let stored = serde_json::to_string_pretty(&Stored {
                format: FORMAT_VERSION,
                settings: settings.clone(),
            })?;
            storage::write_whole(&path.join(SETTINGS_FILE), (stored + "\n").as_bytes())
                .with_context(cannot_write)?;
        }
        let mut standings = Standings::new(settings);
        let whole = read_results(path, |result| {
            standings.add(settings, &result).context("this match has no such game")
        })?;
        results.set_len(whole.bytes).with_context(cannot_write)?;
        (&results)
            .write_all(if whole.lacks_newline { b"\n" } else { b"" })
            .with_context(cannot_write)?;
        storage::remove_drafts(&path.join(GAMES_FOLDER));
        Ok((Folder { path: path.to_owned(), results }, standings))
    }

    pub fn save_record(&self, game: u64, record: &str) -> anyhow::Result<()> {
        let path = record_path(&self.path, game);
        storage::write_whole(&path, record.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn save_result(&self, result: &GameResult) -> anyhow::Result<()> {
        let line = serde_json::to_string(result)? + "\n";
        (&self.results)
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.join(RESULTS_FILE).display()))
    }
}

/// Named by number alone, since an engine's name may hold anything.
pub fn record_path(folder: &Path, game: u64) -> PathBuf {
    folder.join(GAMES_FOLDER).join(format!("{game:06}.sgf"))
}

pub fn read_settings(folder: &Path) -> anyhow::Result<Settings> {
    let path = folder.join(SETTINGS_FILE);
    let read = || {
        let stored: serde_json::Value = serde_json::from_str(&storage::read_text(&path)?)?;
        let format = stored["format"].as_u64().context("it names no format")?;
        ensure!(
            format <= FORMAT_VERSION,
            "its format {format} is newer than this program's {FORMAT_VERSION}"
        );
        let settings = serde_json::from_value::<Stored>(stored)?.settings;
        ensure!(settings.engines.len() >= 2, "it names fewer than two engines");
        Ok(settings)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The part of a results file that holds whole results.
#[derive(Default)]
pub struct WholePart {
    bytes: u64,
    lacks_newline: bool,
}

/// Calls `each` on every result. A last line that was cut short is passed over.
pub fn read_results(
    folder: &Path,
    mut each: impl FnMut(GameResult) -> anyhow::Result<()>,
) -> anyhow::Result<WholePart> {
    let path = folder.join(RESULTS_FILE);
    let mut file = BufReader::new(
        File::open(&path).with_context(|| format!("cannot read {}", path.display()))?,
    );
    let mut whole = WholePart::default();
    for number in 1.. {
        let (mut line, place) = (Vec::new(), || format!("{}, line {number}", path.display()));
        file.by_ref().take(MAX_RESULT_BYTES).read_until(b'\n', &mut line).with_context(place)?;
        let (ended, text) = (line.ends_with(b"\n"), String::from_utf8_lossy(&line));
        match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Err(_) if !ended && file.fill_buf()?.is_empty() => break,
            Err(_) if text.trim().is_empty() => {}
            result => each(result.with_context(place)?).with_context(place)?,
        }
        whole = WholePart { bytes: whole.bytes + line.len() as u64, lacks_newline: !ended };
    }
    Ok(whole)
}
