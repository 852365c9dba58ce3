//! The record or the folder that the command line gave: all that the page can read.

use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::record::Record;
use crate::storage;
use crate::view::board::host::{Files, ListedFile};
use crate::view::board::{Summary, games_of};
use crate::view::{Failure, FailureKind};

#[derive(Clone)]
pub struct GameFiles {
    /// Without links.
    path: PathBuf,
    pub given: Files,
}

impl GameFiles {
    /// Fails unless the path is a record or a folder that can be read.
    pub fn new(path: &Path) -> anyhow::Result<GameFiles> {
        let name = path.to_string_lossy().into_owned();
        let context = format!("cannot load {name}");
        let path = path.canonicalize().context(context.clone())?;
        let files = GameFiles { given: Files { name, is_folder: path.is_dir() }, path };
        files.find()?;
        if !files.given.is_folder {
            first_game(&files.path).map_err(|why| anyhow::anyhow!("{context}: {}", why.cause()))?;
        }
        Ok(files)
    }

    pub fn list(&self) -> anyhow::Result<Vec<ListedFile>> {
        let describe = |(name, path): (String, PathBuf)| match first_game(&path) {
            Ok((record, games)) => {
                let comments = record.tree().into_iter().map(|node| node.comment);
                let comments = comments.filter(|comment| !comment.is_empty()).collect();
                ListedFile {
                    name,
                    summary: Some(Summary::of(&record)),
                    games,
                    comments,
                    failure: None,
                }
            }
            Err(why) => ListedFile {
                name,
                summary: None,
                games: 0,
                comments: Vec::new(),
                failure: Some(why),
            },
        };
        Ok(self.find()?.into_iter().map(describe).collect())
    }

    /// A character for each byte. The name is looked up among the files, and never used as a path.
    pub fn read(&self, name: &str) -> anyhow::Result<String> {
        let found = self.find()?.into_iter().find(|(own, _)| own == name);
        let bytes = storage::read(&found.context("the board was given no such file")?.1)?;
        Ok(bytes.into_iter().map(char::from).collect())
    }

    /// Each file with its name, which is its path below the folder. That is searched anew each
    /// time, since a match may still be running.
    fn find(&self) -> anyhow::Result<Vec<(String, PathBuf)>> {
        if !self.given.is_folder {
            return Ok(vec![(self.given.name.clone(), self.path.clone())]);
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

/// The first that can be read, with the number of all.
fn first_game(path: &Path) -> Result<(Record, usize), Failure> {
    let games =
        games_of(&storage::read(path).map_err(|why| FailureKind::CannotLoadFile.because(why))?)?;
    let first = games.iter().find(|game| game.is_ok()).unwrap_or(&games[0]);
    Ok((first.clone()?, games.len()))
}
