//! The files that the training commands share.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use crate::text::shown;
use railroad_engine::train::{Examples, Network, Place};

/// Hours of work must not end at a mistyped folder.
pub fn check_folder_of(out: &Path) -> anyhow::Result<()> {
    let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: no such folder", shown(out));
    ensure!(!out.is_dir(), "cannot write {}: it is a folder", shown(out));
    Ok(())
}

pub fn damaged(paths: &[PathBuf], place: Place) -> anyhow::Error {
    anyhow!("example {} of {} is damaged", place.record, shown(&paths[place.file as usize]))
}

pub fn read_network(path: &Path) -> anyhow::Result<Network> {
    crate::cli::files::read_weights(path, Network::from_bytes)
}

pub fn read_examples(paths: &[PathBuf]) -> anyhow::Result<Vec<Examples>> {
    let read = |path: &PathBuf| {
        let context = || format!("cannot load the examples {}", shown(path));
        Examples::from_bytes(fs::read(path).with_context(context)?).with_context(context)
    };
    paths.iter().map(read).collect()
}
