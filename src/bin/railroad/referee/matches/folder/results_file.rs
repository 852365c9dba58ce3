//! `results.jsonl`: one line a game.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::referee::matches::summary::GameSummary;

pub const NAME: &str = "results.jsonl";
/// Far above any real line, which has two names, a short reason and a record.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The part of a results file that holds whole results.
#[derive(Clone, Copy, Default)]
pub struct WholePart {
    bytes: u64,
    lacks_newline: bool,
}

/// Calls `each` on every result. A last line that was cut short is passed over, and a missing file
/// is an empty one.
pub fn read(
    folder: &Path,
    mut each: impl FnMut(GameSummary) -> anyhow::Result<()>,
) -> anyhow::Result<WholePart> {
    let path = folder.join(NAME);
    let mut whole = WholePart::default();
    let cannot_read = || format!("cannot read {}", path.display());
    let metadata = match fs::metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(whole),
        metadata => metadata.with_context(cannot_read)?,
    };
    ensure!(metadata.is_file(), "{}: it is not a regular file", cannot_read());
    // A running match may add to it meanwhile.
    let mut file =
        BufReader::new(File::open(&path).with_context(cannot_read)?.take(metadata.len()));
    for number in 1.. {
        let place = || format!("{}, line {number}", path.display());
        let mut line = Vec::new();
        file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).with_context(place)?;
        let has_end = line.ends_with(b"\n");
        let text = String::from_utf8_lossy(&line);
        match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Err(_) if !has_end && file.fill_buf()?.is_empty() => break,
            Err(_) if text.trim().is_empty() => {}
            summary => each(summary.with_context(place)?).with_context(place)?,
        }
        whole = WholePart { bytes: whole.bytes + line.len() as u64, lacks_newline: !has_end };
    }
    Ok(whole)
}

/// The file, open for more lines.
pub struct ResultsFile {
    path: PathBuf,
    file: File,
    length: u64,
    /// After a failed write it may end in half a line, which must stay the last.
    is_broken: bool,
}

impl ResultsFile {
    /// Not in append mode, in which Windows can neither cut a file short nor lock it.
    pub fn open(folder: &Path) -> std::io::Result<ResultsFile> {
        let path = folder.join(NAME);
        let file = crate::storage::open_to_update(&path)?;
        Ok(ResultsFile { path, file, length: 0, is_broken: false })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Drops a line that was cut short, and goes to the end.
    pub fn resume_after(&mut self, whole: WholePart) -> std::io::Result<()> {
        self.file.set_len(whole.bytes)?;
        self.file.seek(SeekFrom::End(0))?;
        if whole.lacks_newline {
            self.file.write_all(b"\n")?;
        }
        self.length = self.file.stream_position()?;
        Ok(())
    }

    pub fn append(&mut self, summary: &GameSummary) -> anyhow::Result<()> {
        ensure!(!self.is_broken, "cannot write {}", self.path.display());
        self.is_broken = true;
        let line = serde_json::to_string(summary)? + "\n";
        self.require_unchanged()?;
        self.file
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        self.length += line.len() as u64;
        // A copy that has taken the file's place has the old length, and did not grow.
        self.require_unchanged()?;
        self.is_broken = false;
        Ok(())
    }

    pub fn require_unchanged(&self) -> anyhow::Result<()> {
        ensure!(
            fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == self.length),
            "{} was changed, replaced or deleted during the match",
            self.path.display()
        );
        Ok(())
    }
}
