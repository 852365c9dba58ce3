//! Whether two paths are one file, or would be.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::write::draft_name;

/// Whether two paths lead to one file, or would once it is written.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let (one, other) = (resolved(one), resolved(other));
    one == other || (lower_case(&one) == lower_case(&other) && ignores_case(&one))
}

/// The absolute path without links, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Ok(real), ..) => real,
        (Err(_), Some(parent), Some(name)) => resolved(parent).join(name),
        (Err(_), ..) => path,
    }
}

/// The same for all paths that may be one file.
pub fn folded(path: &Path) -> PathBuf {
    lower_case(&resolved(path))
}

fn lower_case(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}

/// Only trying tells, since each disk and even each folder may have its own way.
fn ignores_case(path: &Path) -> bool {
    let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) else { return false };
    let name = draft_name();
    let is_made = File::create_new(folder.join(&name)).is_ok();
    let is_found = folder.join(name.to_uppercase()).exists();
    // One that stays does no harm.
    let _ = is_made.then(|| fs::remove_file(folder.join(&name)));
    is_found
}
