//! Reading a file, within a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::require_regular;
use crate::record::Record;
use crate::text;

/// No file of any kind may be larger than a record.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    require_regular(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    require_readable_size(bytes.len())?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(text::decode(&read(path)?))
}

/// Refuses text from `read_text` that stands for bytes that could not be read.
pub fn require_utf8(text: &str) -> io::Result<()> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(io::Error::other("it is not UTF-8: save it as that"));
    }
    Ok(())
}

pub fn require_readable_size(bytes: usize) -> io::Result<()> {
    Record::check_size(bytes).map_err(io::Error::other)
}
