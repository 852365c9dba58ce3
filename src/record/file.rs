//! Records in files.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Record, RecordError};
use crate::storage;

/// Why a record could not be loaded or saved, and where.
#[derive(Debug)]
pub struct FileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Unreadable(RecordError),
    WouldBeUnreadable(RecordError),
}

impl Record {
    pub(crate) fn load(path: &Path) -> Result<Record, FileError> {
        Record::load_up_to(path, usize::MAX)
    }

    /// Loads a record without all that follows this many moves.
    pub(crate) fn load_up_to(path: &Path, most_moves: usize) -> Result<Record, FileError> {
        let failure = |cause| FileError { path: path.to_owned(), cause };
        let bytes = storage::read(path).map_err(|why| failure(Cause::Io(why)))?;
        Record::from_bytes_up_to(&bytes, most_moves).map_err(|why| failure(Cause::Unreadable(why)))
    }

    /// Replaces a file in one step, unless it could then not be loaded again.
    pub(crate) fn save(&self, path: &Path) -> Result<(), FileError> {
        let text = self.text_to_save(path)?;
        storage::write_whole(path, text.as_bytes()).map_err(|why| FileError::io(path, why))
    }

    /// The file's contents. A record that was loaded near a limit may have outgrown it since.
    pub(crate) fn text_to_save(&self, path: &Path) -> Result<String, FileError> {
        let text = self.to_string();
        storage::require_readable_size(text.len()).map_err(|why| FileError::io(path, why))?;
        match text.parse::<Record>() {
            Ok(_) => Ok(text),
            Err(why) => Err(FileError { path: path.into(), cause: Cause::WouldBeUnreadable(why) }),
        }
    }
}

impl FileError {
    pub fn io(path: &Path, error: io::Error) -> FileError {
        FileError { path: path.to_owned(), cause: Cause::Io(error) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.path.display())?;
        match &self.cause {
            Cause::Io(why) => why.fmt(f),
            Cause::Unreadable(why) => why.fmt(f),
            Cause::WouldBeUnreadable(why) => write!(f, "it could not be loaded again: {why}"),
        }
    }
}

impl std::error::Error for FileError {}
