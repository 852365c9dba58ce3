//! Finding files in folders.

use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

/// The path itself, or if it is a folder, the files below it with this extension, in order.
pub fn find_files(path: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries: io::Result<Vec<_>> = path.read_dir().and_then(Iterator::collect);
    let mut entries = entries.map_err(|why| {
        io::Error::new(why.kind(), format!("cannot read {}: {why}", path.display()))
    })?;
    entries.sort_by_cached_key(DirEntry::path);
    let mut found = Vec::new();
    for entry in entries {
        let path = entry.path();
        let is_wanted = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
        // A link to a folder is not followed, since it may lead in a circle.
        if entry.file_type()?.is_dir() {
            found.extend(find_files(&path, extension)?);
        } else if is_wanted && !path.is_dir() {
            found.push(path);
        }
    }
    Ok(found)
}
