//! Records in files.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

use super::{read, require_readable_size};
use crate::record::Record;
use crate::text::printable;

/// The first game of a file, which holds on to any others.
pub fn load_record(path: &Path) -> anyhow::Result<Record> {
    let load = || anyhow::Ok(Record::from_bytes(&read(path)?)?);
    load().with_context(|| format!("cannot load {}", path.display()))
}

/// Each game of a file, with its part of the file's text.
pub fn load_games(
    path: &Path,
) -> anyhow::Result<impl Iterator<Item = (String, anyhow::Result<Record>)> + use<>> {
    let failure = format!("cannot load {}", path.display());
    let load = || anyhow::Ok(Record::each_from_bytes(&read(path)?)?);
    Ok((1..).zip(load().context(failure.clone())?).map(move |(number, (text, record))| {
        let place = if number > 1 { format!("{failure}: game {number}") } else { failure.clone() };
        (text, record.context(place))
    }))
}

/// Whatever takes one game from a file of several says so.
pub fn mention_further_games(source: impl Display, record: &Record) {
    if let count @ 2.. = record.game_count() {
        note(&format!("{source} holds {count} games; this is game 1"));
    }
}

pub fn note(text: &str) {
    // Without standard error there is nobody to tell.
    let _ = writeln!(io::stderr(), "note: {}", printable(text));
}

/// The file's contents. A record that was loaded near a limit may have outgrown it since.
pub fn text_to_save(record: &Record) -> io::Result<String> {
    let text = record.to_string();
    require_readable_size(text.len())?;
    match text.parse::<Record>() {
        Ok(_) => Ok(text),
        Err(why) => Err(io::Error::other(format!("it could not be loaded again: {why}"))),
    }
}
