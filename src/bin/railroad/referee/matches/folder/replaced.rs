//! `replaced/`: the games that `--replay` has put aside, each time as a match's folder of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{Reservation, copy_game, forfeits, read_games, records, results_file};
use crate::referee::matches::ledger::Ledger;
use crate::referee::matches::settings::Settings;
use crate::storage;

pub const NAME: &str = "replaced";

/// Moves the games of these engines into a new folder. Gives that, and their number.
///
/// All are copied before any is removed, and the settings still have the old build. So a referee that
/// is killed on the way loses no game, and counts none for the new build.
pub fn put_aside(
    folder: &Path,
    settings: &Settings,
    engines: &BTreeSet<usize>,
) -> anyhow::Result<(PathBuf, usize)> {
    let mut paths = (1u64..).map(|number| folder.join(NAME).join(number.to_string()));
    let path = paths.find(|path| path.symlink_metadata().is_err()).context("no name is free")?;
    let mut aside = Reservation::new(&path, settings, &[])?.open(Default::default())?;
    let mut moved = Vec::new();
    let mut kept = String::new();
    read_games(folder, settings, &mut Ledger::new(settings), |fixture, summary| {
        if !fixture.seats.iter().any(|seat| engines.contains(seat)) {
            kept += &(serde_json::to_string(&summary)? + "\n");
            return Ok(());
        }
        moved.push(summary.game);
        copy_game(folder, &mut aside, &summary)
    })?;
    aside.sync()?;

    let cannot_write = || format!("cannot write to {}", folder.display());
    storage::write_whole(&folder.join(results_file::NAME), kept.as_bytes())
        .with_context(cannot_write)?;
    for &game in &moved {
        let files = forfeits::paths(folder, game).into_iter().chain([records::path(folder, game)]);
        files
            .filter(|file| file.exists())
            .try_for_each(|file| storage::patiently(|| fs::remove_file(&file)))
            .with_context(cannot_write)?;
    }
    Ok((path, moved.len()))
}
