//! The record or the folder that the command line gave: all that the page can read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, anyhow};

use super::error::ApiError;
use crate::record::Record;
use crate::storage;

/// The largest record that the page takes: hundreds of times a game.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Given {
    /// Without links.
    path: PathBuf,
    /// As the user wrote it.
    pub name: String,
    pub is_folder: bool,
}

pub struct GivenFile {
    /// Its path below the folder.
    pub name: String,
    path: PathBuf,
}

impl Given {
    /// Fails unless the path is a record or a folder that can be read.
    pub fn new(path: &Path) -> anyhow::Result<Given> {
        let name = path.to_string_lossy().into_owned();
        let path = path.canonicalize().with_context(|| format!("cannot load {name}"))?;
        let given = Given { is_folder: path.is_dir(), path, name };
        let files = given.files()?;
        if !given.is_folder {
            for file in files {
                file.load().map_err(|why| anyhow!("cannot load {}: {why}", given.name))?;
            }
        }
        Ok(given)
    }

    /// Searched anew each time, since a match may still be running.
    pub fn files(&self) -> io::Result<Vec<GivenFile>> {
        if !self.is_folder {
            return Ok(vec![GivenFile { name: self.name.clone(), path: self.path.clone() }]);
        }
        let mut files = Vec::new();
        for path in storage::find_files(&self.path, "sgf")? {
            let is_inside = path.canonicalize().is_ok_and(|real| real.starts_with(&self.path));
            if is_inside && let Ok(below) = path.strip_prefix(&self.path) {
                files.push(GivenFile { name: below.to_string_lossy().into_owned(), path });
            }
        }
        Ok(files)
    }

    /// The name is looked up among the files, and never used as a path.
    pub fn load(&self, name: &str) -> Result<Record, ApiError> {
        let files = self.files().map_err(ApiError::Io)?;
        let file = files.iter().find(|file| file.name == name).ok_or(ApiError::NoSuchFile)?;
        file.load()
    }
}

impl GivenFile {
    pub fn load(&self) -> Result<Record, ApiError> {
        if fs::metadata(&self.path).map_err(ApiError::Io)?.len() > MAX_RECORD_BYTES as u64 {
            return Err(ApiError::TooLarge { limit: MAX_RECORD_BYTES });
        }
        let bytes = storage::read(&self.path).map_err(ApiError::Io)?;
        Record::from_bytes(&bytes).map_err(ApiError::BadRecord)
    }
}
