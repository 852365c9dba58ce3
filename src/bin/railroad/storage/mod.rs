//! Reading and writing whole files, within limits and never by halves.

mod find;
mod place;
mod read;
mod records;
mod write;

use std::path::Path;
use std::{fs, io};

pub(crate) use find::find_files;
pub(crate) use place::{folded, is_same_file, resolved};
pub(crate) use read::{read, read_text, read_weights, require_readable_size, require_utf8};
pub(crate) use records::{load_games, load_record, mention_further_games, note, text_to_save};
pub(crate) use write::{patiently, remove_drafts, sync, write_new, write_output, write_whole};

/// Makes the file if it is missing, and leaves its contents. Over NFS only such a file can be locked.
pub(crate) fn open_to_update(path: &Path) -> io::Result<fs::File> {
    fs::File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Pipes and devices are refused: they may never end, or be the engine's own streams.
fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::Error::other("it is a folder")),
        _ => Err(io::Error::other("it is not a regular file")),
    }
}
