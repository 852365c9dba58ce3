//! The files that commands load and save.

use std::path::Path;

use crate::record::{FileError, Record};

/// All that the protocol does with files, so that a fuzzer can give it none.
pub trait Files {
    fn exists(&self, path: &Path) -> bool;

    /// The record without all that follows this many moves.
    fn load(&self, path: &Path, most_moves: usize) -> Result<Record, FileError>;

    fn save(&mut self, record: &Record, path: &Path) -> Result<(), FileError>;
}

pub struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn load(&self, path: &Path, most_moves: usize) -> Result<Record, FileError> {
        Record::load_up_to(path, most_moves)
    }

    fn save(&mut self, record: &Record, path: &Path) -> Result<(), FileError> {
        record.save(path)
    }
}
