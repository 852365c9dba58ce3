//! The files that subcommands read and write.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::storage;

/// Writes a file in one step, or into a pipe or a device.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    storage::write_output(path, contents.as_ref())
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses a path for some other output if a game is stored there.
pub fn require_no_record(path: &Path) -> anyhow::Result<()> {
    let is_named_so = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("sgf"));
    let has_contents = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
    let is_record = has_contents && (is_named_so || storage::load_record(path).is_ok());
    ensure!(!is_record, "{} is a game record, and would be overwritten", path.display());
    Ok(())
}

/// Writes what is not a record to a file, or else to standard output.
pub fn write_or_print(path: Option<&Path>, text: &str) -> anyhow::Result<()> {
    let Some(path) = path else {
        return io::stdout().write_all(text.as_bytes()).context("cannot write to standard output");
    };
    require_no_record(path)?;
    write_file(path, text)
}
