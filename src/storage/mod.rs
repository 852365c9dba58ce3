//! Reading and writing whole files, within limits and never by halves.

mod find;
mod read;
mod records;
mod write;

use std::path::Path;
use std::{fs, io};

pub(crate) use find::find_files;
pub(crate) use read::{MAX_FILE_BYTES, read, read_text, require_readable_size, require_utf8};
pub(crate) use records::{load_games, load_record, mention_further_games, text_to_save};
pub(crate) use write::{remove_drafts, write_new, write_output, write_whole};

/// Pipes and devices are refused: they may never end, or be the engine's own streams.
fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::Error::other("it is a folder")),
        _ => Err(io::Error::other("it is not a regular file")),
    }
}

/// Whether two paths lead to one file that exists.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// The absolute path without links, as far as it exists.
pub(crate) fn resolved(path: &Path) -> std::path::PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Ok(real), ..) => real,
        (Err(_), Some(parent), Some(name)) => resolved(parent).join(name),
        (Err(_), ..) => path,
    }
}
