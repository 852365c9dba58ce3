//! `games/`: one record a game, named by number alone, since an engine's name may hold anything.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::storage;

pub const NAME: &str = "games";

fn file_name(game: u64) -> String {
    format!("{game:06}.sgf")
}

pub fn path(folder: &Path, game: u64) -> PathBuf {
    folder.join(NAME).join(file_name(game))
}

/// The games that have a file.
pub fn numbers(folder: &Path) -> anyhow::Result<BTreeSet<u64>> {
    let games = folder.join(NAME);
    let cannot_read = || format!("cannot read {}", games.display());
    let mut numbers = BTreeSet::new();
    let entries = match games.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(numbers),
        entries => entries.with_context(cannot_read)?,
    };
    for entry in entries {
        let name = entry.with_context(cannot_read)?.file_name().to_string_lossy().into_owned();
        let number = name.strip_suffix(".sgf").and_then(|digits| digits.parse().ok());
        numbers.extend(number.filter(|&number| file_name(number) == name));
    }
    Ok(numbers)
}

/// Writes a record that the folder does not have yet.
pub fn write(folder: &Path, game: u64, record: &[u8]) -> anyhow::Result<()> {
    let path = path(folder, game);
    ensure!(path.symlink_metadata().is_err(), "{} is in the way of game {game}", path.display());
    storage::write_whole(&path, record).with_context(|| format!("cannot write {}", path.display()))
}
