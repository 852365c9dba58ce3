//! Reading a file, within a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

use super::require_regular;
use crate::record::Record;
use crate::text;

/// More than the weights of the largest network.
const MOST_WEIGHTS_BYTES: usize = 64 << 20;

/// No file but weights and examples may be larger than a record.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = read_start(path, Record::MAX_BYTES + 1)?;
    require_readable_size(bytes.len())?;
    Ok(bytes)
}

/// `parse` makes them from the file's bytes, and refuses those that are cut short.
pub fn read_weights<T, E>(path: &Path, parse: fn(&[u8]) -> Result<T, E>) -> anyhow::Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let context = || format!("cannot load the weights {}", path.display());
    parse(&read_start(path, MOST_WEIGHTS_BYTES).with_context(context)?).with_context(context)
}

fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    require_regular(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes as u64).read_to_end(&mut bytes)?;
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
