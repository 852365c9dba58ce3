//! Refusing an output that would cost the user a file. It is done before the work, so that a long
//! run does not end in a refusal.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use crate::cli::files::require_no_record;
use crate::notation::GameOptions;
use crate::referee::client::EngineCommand;
use crate::referee::matches::{holds_match, is_part_of};
use crate::storage::{is_same_file, resolved};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputKind {
    Log,
    Page,
    Junit,
    #[cfg(feature = "bot")]
    Openings,
}

impl OutputKind {
    /// Whether a file that starts like this may be replaced, or for a log added to.
    fn may_replace(self, start: &str) -> bool {
        match self {
            // People collect all sorts of things in a log, but more lines would spoil a file of rules.
            OutputKind::Log => GameOptions::from_file(start).is_err(),
            OutputKind::Page | OutputKind::Junit => start.starts_with('<'),
            #[cfg(feature = "bot")]
            OutputKind::Openings => {
                let mut lines = start.lines().filter(|line| !line.trim_start().starts_with('#'));
                let first = lines.find_map(|line| line.split_whitespace().next());
                first.is_none_or(|word| word == "rr1" || word.parse::<crate::game::Move>().is_ok())
            }
        }
    }
}

/// The words of a command, as files that the engine may need.
pub fn files_of_engine(command: &EngineCommand) -> Vec<PathBuf> {
    command.words.iter().filter_map(|word| command.file_named(word)).collect()
}

/// `taken` are the call's inputs and other outputs, and `out` is a match's folder that it may make.
pub fn require_safe_output(
    path: &Path,
    kind: OutputKind,
    taken: &[PathBuf],
    out: Option<&Path>,
) -> anyhow::Result<()> {
    let shown = path.display();
    let real = resolved(path);
    let is_special = path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
    if is_special {
        return Ok(());
    }
    ensure!(!path.is_dir(), "cannot write {shown}: it is a folder");
    if taken.iter().any(|other| is_same_file(other, path)) {
        bail!("{shown} is in use by this call already, and would be overwritten");
    }
    require_no_record(path)?;
    let is_test = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("tst"));
    ensure!(!is_test, "{shown} is named as a regression file, and would be overwritten");

    let out = out.map(resolved);
    let is_match = |folder: &&Path| holds_match(folder) || Some(*folder) == out.as_deref();
    if real.ancestors().skip(1).filter(is_match).any(|folder| is_part_of(folder, &real)) {
        bail!("{shown} is part of a match's folder, and would be overwritten");
    }
    let parent = real.parent().unwrap_or(&real);
    let will_exist = parent.is_dir() || Some(parent) == out.as_deref();
    ensure!(will_exist, "cannot write {shown}: there is no folder {}", parent.display());

    let start = start_of(path);
    ensure!(
        start.is_empty() || kind.may_replace(&start),
        "{shown} holds something else, and would be overwritten"
    );
    Ok(())
}

/// The first few lines of a file, trimmed; empty if there is none.
fn start_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    // A file that cannot be read is left for the write to report.
    let _ = File::open(path).and_then(|file| file.take(1 << 12).read_to_end(&mut bytes));
    text::decode(&bytes).trim().to_owned()
}
