//! Writing a file, so that nothing is lost on the way.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::require_regular;
use crate::rng::Rng;

/// How the name of a file that is still being written starts.
const DRAFT_PREFIX: &str = ".railroad-";
/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces a file in one step: whatever happens, it holds the old contents or the new.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        require_regular(old)?;
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let path = follow_links(path)?;
    let draft = path.with_file_name(draft_name());
    let file = File::create_new(&draft)?;
    let written = fill(file, contents, old).and_then(|()| patiently(|| fs::rename(&draft, &path)));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    written
}

pub(super) fn draft_name() -> String {
    format!("{DRAFT_PREFIX}{:016x}.tmp", Rng::seeded_or_fresh(None).next_u64())
}

fn fill(mut file: File, contents: &[u8], replaced: Option<Metadata>) -> io::Result<()> {
    file.write_all(contents)?;
    if let Some(replaced) = replaced {
        file.set_permissions(replaced.permissions())?;
    }
    sync(&file)
}

/// Returns once a file is on its disk, as far as its file system can tell. Some cannot, such as
/// macOS's network shares, and the file is written all the same.
pub fn sync(file: &File) -> io::Result<()> {
    /// Numbers for which the standard library has no kind: `ENOTTY` and `ENOTSUP`.
    const NOT_OFFERED: &[i32] = if cfg!(target_os = "macos") { &[25, 45] } else { &[] };
    file.sync_all().or_else(|error| {
        let is_not_offered =
            matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
                || error.raw_os_error().is_some_and(|number| NOT_OFFERED.contains(&number));
        if is_not_offered { Ok(()) } else { Err(error) }
    })
}

/// Renames or removes a file. On Windows that fails while a virus scanner or an indexer has it open,
/// so it is tried for some seconds.
pub fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    /// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
    for pause in (0..12).map(|doublings| Duration::from_millis(1 << doublings)) {
        match change() {
            Err(error) if error.raw_os_error().is_some_and(|number| IN_USE.contains(&number)) => {
                std::thread::sleep(pause);
            }
            outcome => return outcome,
        }
    }
    change()
}

/// Where a path's symbolic links end, whether or not a file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links lead in a circle"))
}

/// As [`write_whole`], for the output of a subcommand, which may also be a pipe or a device.
pub fn write_output(path: &Path, contents: &[u8]) -> io::Result<()> {
    // These stand for an open file, which must not be replaced under whoever opened it.
    const OPEN_FILES: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir());
    if is_stream || OPEN_FILES.iter().any(|name| path.starts_with(name)) {
        File::options().append(true).open(path)?.write_all(contents)
    } else {
        write_whole(path, contents)
    }
}

/// Writes a file that did not exist: `game.sgf`, or else `game-2.sgf`, and so on. Gives its path.
pub fn write_new(wanted: &Path, contents: &[u8]) -> io::Result<PathBuf> {
    let mut path = wanted.to_owned();
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(file) => return fill(file, contents, None).map(|()| path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = wanted.extension() {
            name.push(".");
            name.push(extension);
        }
        path.set_file_name(name);
    }
}

/// Removes what killed writers left in a folder that nobody else writes to.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(all(test, any(windows, target_os = "linux")))]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_written_all_the_same() {
        let open = || File::create("/dev/null").unwrap();
        assert!(open().sync_all().is_err());
        fill(open(), b"text", None).unwrap();
    }

    #[cfg(windows)]
    #[test]
    fn a_rename_waits_for_a_scanner() {
        use std::cell::Cell;
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
        fs::write(&old, "text").unwrap();
        let scanner = Cell::new(File::options().read(true).share_mode(0).open(&old).ok());
        patiently(|| fs::rename(&old, &new).inspect_err(|_| drop(scanner.take()))).unwrap();
        assert!(scanner.take().is_none() && new.exists());
    }
}
