//! The value of `--rules`: the options themselves, or `@FILE`.

use std::path::Path;

use crate::notation::GameOptions;
use crate::storage;
use crate::text::printable;

/// For clap's `value_parser`.
pub fn parse(value: &str) -> Result<GameOptions, String> {
    let Some(path) = value.strip_prefix('@') else {
        return value.parse::<GameOptions>().map_err(|why| why.to_string());
    };
    let failure = |why: &dyn std::fmt::Display| format!("{}: {why}", printable(path));
    let file = storage::read_text(Path::new(path)).map_err(|why| failure(&why))?;
    if file.trim().is_empty() {
        return Err(failure(&"it is empty"));
    }
    GameOptions::from_file(&file).map_err(|why| failure(&why))
}
