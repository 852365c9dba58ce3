//! `match.json`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use crate::referee::matches::{Entry, Settings};
use crate::{storage, text};

pub const NAME: &str = "match.json";
const NEWEST_FORMAT: u64 = 3;
/// It holds the openings, which may come from many files and be longer than they were written.
const MAX_BYTES: usize = 1 << 30;

#[derive(Serialize)]
struct Stored<'a> {
    format: u64,
    #[serde(flatten)]
    settings: &'a Settings,
}

#[derive(Deserialize)]
struct Header {
    format: Option<u64>,
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join(NAME)
}

pub fn read(folder: &Path) -> anyhow::Result<Settings> {
    let path = path(folder);
    read_file(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_file(path: &Path) -> anyhow::Result<Settings> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not a regular file");
    ensure!(metadata.len() <= MAX_BYTES as u64, "it is larger than the limit of 1 GiB");
    parse(&text::decode(&fs::read(path)?))
}

pub fn parse(text: &str) -> anyhow::Result<Settings> {
    let format = serde_json::from_str::<Header>(text)?.format.context("it names no format")?;
    ensure!(
        format <= NEWEST_FORMAT,
        "its format {format} is newer than this program's {NEWEST_FORMAT}"
    );
    let mut settings: Settings = serde_json::from_str(text)?;
    if format < 3 {
        // An entry without a name was called by its command.
        for (index, entry) in settings.engines.iter_mut().enumerate() {
            let numbered = Entry::numbered_name(&entry.command, index);
            entry.is_unnamed = entry.name == entry.command || entry.name == numbered;
        }
    }
    settings.validate()?;
    Ok(settings)
}

pub fn write(folder: &Path, settings: &Settings) -> anyhow::Result<()> {
    let path = path(folder);
    let stored = Stored { format: NEWEST_FORMAT, settings };
    let text = serde_json::to_string_pretty(&stored)? + "\n";
    ensure!(text.len() <= MAX_BYTES, "the openings are larger than the limit of 1 GiB");
    storage::write_whole(&path, text.as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))
}
