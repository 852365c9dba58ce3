//! The files that commands load and save.

use std::error::Error;
use std::path::Path;

use crate::gtp::Files;
use crate::record::Record;
use crate::storage;

pub struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(storage::read(path)?)
    }

    fn save(&self, path: &Path, record: &Record) -> Result<(), Box<dyn Error>> {
        Ok(storage::write_whole(path, storage::text_to_save(record)?.as_bytes())?)
    }
}
