//! Reading and writing whole files, within limits and never by halves.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::text;

/// The largest file that is read: thousands of times a game record.
pub(crate) const MAX_FILE_BYTES: u64 = 16 << 20;

/// How the name of a file that is still being written starts.
const DRAFT_PREFIX: &str = ".railroad-";

/// Pipes and devices are refused: they may never end, or be the engine's own input.
fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(io::Error::other("it is a folder")),
        _ => Err(io::Error::other("it is not a regular file")),
    }
}

/// Reads a regular file, within the limit.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    require_regular(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    require_readable_size(bytes.len())?;
    Ok(bytes)
}

/// Reads a text file in any of the forms that [`text::decode`] knows.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    text::decode(&read(path)?).map_err(io::Error::other)
}

pub(crate) fn require_readable_size(bytes: usize) -> io::Result<()> {
    if bytes as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} MiB")));
    }
    Ok(())
}

/// Replaces a file in one step: whatever happens, it holds the old contents or the new.
pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        require_regular(old)?;
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let unique = crate::rng::Rng::seeded_or_fresh(None).next_u64();
    let draft = path.with_file_name(format!("{DRAFT_PREFIX}{unique:016x}.tmp"));
    let mut file = File::create_new(&draft)?;
    let written = (|| {
        file.write_all(contents)?;
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    })();
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Removes what killed writers left in a folder that nobody else writes to.
#[cfg(feature = "referee")]
pub(crate) fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
