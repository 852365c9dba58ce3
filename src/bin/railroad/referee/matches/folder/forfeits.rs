//! `forfeits/`: for each game that ended in a fault, what the engine was sent and what it said.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Serialize;

use crate::referee::client::Traces;
use crate::storage;

pub const NAME: &str = "forfeits";

/// The two files of one game.
#[derive(Clone, Serialize)]
pub struct TraceFiles {
    pub stderr: String,
    pub commands: String,
}

pub(super) fn paths(folder: &Path, game: u64) -> [PathBuf; 2] {
    ["stderr", "commands"].map(|kind| folder.join(NAME).join(format!("{game:06}.{kind}.txt")))
}

/// `None` unless the folder has them.
pub fn find(folder: &Path, game: u64) -> Option<TraceFiles> {
    let paths =
        Some(paths(folder, game)).filter(|paths| paths.iter().all(|path| path.is_file()))?;
    let [stderr, commands] = paths.map(|path| path.to_string_lossy().into_owned());
    Some(TraceFiles { stderr, commands })
}

pub fn write(folder: &Path, game: u64, traces: &Traces) -> anyhow::Result<()> {
    for (path, contents) in paths(folder, game).iter().zip([&traces.errors, &traces.commands]) {
        fs::create_dir_all(folder.join(NAME))
            .and_then(|()| storage::write_whole(path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Does nothing if there are none.
pub fn copy(from: &Path, to: &Path, game: u64) -> anyhow::Result<()> {
    match paths(from, game).map(|path| storage::read(&path)) {
        [Ok(errors), Ok(commands)] => write(to, game, &Traces { commands, errors }),
        _ => Ok(()),
    }
}
