//! The record or the folder that the command line gave: all that the page can read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::record::Record;
use crate::storage;
use crate::view::board::{Request, Summary};

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameFiles {
    /// Without links.
    #[serde(skip)]
    path: PathBuf,
    /// As the user wrote it.
    name: String,
    is_folder: bool,
}

/// A file has a summary or an error.
#[derive(Serialize)]
pub struct Listed {
    name: String,
    summary: Option<Summary>,
    error: Option<String>,
}

impl GameFiles {
    /// Fails unless the path is a record or a folder that can be read.
    pub fn new(path: &Path) -> anyhow::Result<GameFiles> {
        let name = path.to_string_lossy().into_owned();
        let context = format!("cannot load {name}");
        let path = path.canonicalize().context(context.clone())?;
        let files = GameFiles { is_folder: path.is_dir(), path, name };
        files.find()?;
        if !files.is_folder {
            summary(&files.path).context(context)?;
        }
        Ok(files)
    }

    pub fn list(&self) -> anyhow::Result<Vec<Listed>> {
        let describe = |(name, path): (String, PathBuf)| match summary(&path) {
            Ok(summary) => Listed { name, summary: Some(summary), error: None },
            Err(why) => Listed { name, summary: None, error: Some(why.to_string()) },
        };
        Ok(self.find()?.into_iter().map(describe).collect())
    }

    /// The name is looked up among the files, and never used as a path.
    pub fn read(&self, name: &str) -> anyhow::Result<Vec<u8>> {
        let found = self.find()?.into_iter().find(|(own, _)| own == name);
        read(&found.context("the board was given no such file")?.1)
    }

    /// Each file with its name, which is its path below the folder. That is searched anew each
    /// time, since a match may still be running.
    fn find(&self) -> anyhow::Result<Vec<(String, PathBuf)>> {
        if !self.is_folder {
            return Ok(vec![(self.name.clone(), self.path.clone())]);
        }
        let mut files = Vec::new();
        for path in storage::find_files(&self.path, "sgf")? {
            let is_inside = path.canonicalize().is_ok_and(|real| real.starts_with(&self.path));
            if is_inside && let Ok(below) = path.strip_prefix(&self.path) {
                files.push((below.to_string_lossy().into_owned(), path));
            }
        }
        Ok(files)
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let fits = fs::metadata(path)?.len() <= Request::MAX_FILE_BYTES as u64;
    ensure!(fits, "it is larger than the board's limit of {} MiB", Request::MAX_FILE_BYTES >> 20);
    Ok(storage::read(path)?)
}

fn summary(path: &Path) -> anyhow::Result<Summary> {
    Ok(Summary::of(&Record::from_bytes(&read(path)?)?))
}
