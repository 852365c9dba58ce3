//! Keeping the game in a file, without costing another game its own.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::record::Record;
use crate::storage;

pub struct Autosave {
    path: PathBuf,
    claim: Claim,
}

/// What right this game has to its file.
enum Claim {
    /// The name was made up, so another will do.
    Invented,
    /// The player asked for this name, so a game that is there moves aside.
    Chosen,
    /// The file held this game, as these bytes, when it was last read or written.
    Held(Vec<u8>),
}

/// What was done for another game that was in the file.
pub enum Displacement {
    /// It is in this file now.
    MovedTo(PathBuf),
    /// It stays in this file, and the present game has a new one.
    LeftIn(PathBuf),
}

impl Autosave {
    pub fn invented(path: PathBuf) -> Autosave {
        Autosave { path, claim: Claim::Invented }
    }

    /// The game was loaded from `source`, if from anywhere.
    pub fn chosen(path: PathBuf, source: Option<&Path>) -> Autosave {
        let is_source = source.is_some_and(|source| storage::is_same_file(source, &path));
        let claim = match storage::read(&path) {
            Ok(contents) if is_source => Claim::Held(contents),
            _ => Claim::Chosen,
        };
        Autosave { path, claim }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file has this game in some state.
    pub fn holds_game(&self) -> bool {
        matches!(self.claim, Claim::Held(_))
    }

    pub fn save(&mut self, record: &Record) -> std::io::Result<Option<Displacement>> {
        let contents = storage::text_to_save(record)?.into_bytes();
        let displacement = self.write(&contents)?;
        self.claim = Claim::Held(contents);
        Ok(displacement)
    }

    fn write(&mut self, contents: &[u8]) -> std::io::Result<Option<Displacement>> {
        let present = match storage::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            present => present?,
        };
        let is_free = present.is_empty() || present == contents;
        let displacement = match &self.claim {
            Claim::Invented => return self.write_elsewhere(contents),
            Claim::Held(held) if !is_free && *held != present => {
                return self.write_elsewhere(contents);
            }
            Claim::Chosen if !is_free => {
                Some(Displacement::MovedTo(storage::write_new(&self.path, &present)?))
            }
            Claim::Held(_) | Claim::Chosen => None,
        };
        storage::write_whole(&self.path, contents)?;
        Ok(displacement)
    }

    /// Writes under the first name that is unused, which may be the present one.
    fn write_elsewhere(&mut self, contents: &[u8]) -> std::io::Result<Option<Displacement>> {
        let unused = storage::write_new(&self.path, contents)?;
        let wanted = std::mem::replace(&mut self.path, unused);
        Ok((wanted != self.path).then_some(Displacement::LeftIn(wanted)))
    }
}
