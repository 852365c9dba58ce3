//! Commands that load and save records, in an engine that has been given files.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::FailureKind::{CannotLoadFile, CannotSaveFile, UnknownCommand};
use super::arguments::FileBeforeMove;
use super::record_commands::open;
use super::{Command, Failure, Gtp, Reply, commands, done};
use crate::record::Record;

pub(super) const COMMANDS: &[Command] = commands! {
    "savesgf FILE" => save_sgf, "Saves the record as SGF.";
    "loadsgf FILE [N]" => load_sgf, "Loads an SGF record, or its position before move N.";
};

/// All that the protocol does with files.
pub trait Files {
    /// Whether anything has this name.
    fn exists(&self, path: &Path) -> bool;

    /// The whole file.
    fn read(&self, path: &Path) -> Result<Vec<u8>, Box<dyn Error>>;

    /// Writes the record whole, or leaves the file as it was.
    fn save(&self, path: &Path, record: &Record) -> Result<(), Box<dyn Error>>;
}

fn files(gtp: &Gtp) -> Result<&dyn Files, Failure> {
    gtp.files.as_deref().ok_or_else(|| UnknownCommand.because("this engine has no files"))
}

fn save_sgf(gtp: &mut Gtp, path: PathBuf) -> Reply {
    let saved = files(gtp)?.save(&path, gtp.session.record());
    saved.map_err(|why| CannotSaveFile.because(format_args!("{}: {why}", path.display())))?;
    done()
}

fn load_sgf(gtp: &mut Gtp, argument: FileBeforeMove) -> Reply {
    let files = files(gtp)?;
    let (path, before) = argument.resolve(|whole| files.exists(whole))?;
    let most_moves = before.map_or(usize::MAX, |number| number as usize - 1);
    let record = files
        .read(&path)
        .and_then(|file| Ok(Record::from_bytes_up_to(&file, most_moves)?))
        .map_err(|why| CannotLoadFile.because(format_args!("{}: {why}", path.display())))?;
    open(gtp, record, path.display())
}
