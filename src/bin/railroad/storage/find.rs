//! Finding files in folders.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The path itself, or if it is a folder, the files below it with this extension, in order.
pub fn find_files(path: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    // A link to a folder is not followed, since it may lead in a circle.
    for entry in WalkDir::new(path).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) && !path.is_dir()
        {
            found.push(path);
        }
    }
    Ok(found)
}
