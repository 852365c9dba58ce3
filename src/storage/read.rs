//! Reading a file, within a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::require_regular;
use crate::text;

/// The largest file that is read: thousands of times a game record.
pub const MAX_FILE_BYTES: usize = 16 << 20;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    require_regular(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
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
    if bytes > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} MiB")));
    }
    Ok(())
}
