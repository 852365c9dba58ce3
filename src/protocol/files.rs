//! The files that commands load and save.

use std::io;
use std::path::Path;

use crate::storage;

/// All that the protocol does with files, so that a fuzzer can give it none.
pub trait Files {
    fn exists(&self, path: &Path) -> bool;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    fn write(&mut self, path: &Path, contents: &[u8]) -> io::Result<()>;
}

pub struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        storage::read(path)
    }

    fn write(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        storage::write_whole(path, contents)
    }
}
