//! Several folders as one: to keep, or only to report on.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::folder::{Reservation, forfeits, read_games, read_settings, records};
use super::ledger::Ledger;
use super::progress::warn;
use super::report::Report;
use super::settings::{Entry, MOST_ENGINES, Settings};
use super::standings::Standings;
use crate::rng::mix;
use crate::storage;

/// The folders of one match.
struct Shards<'a> {
    /// Those of the whole match.
    settings: Settings,
    folders: Vec<&'a Path>,
}

fn group_by_match(folders: &[PathBuf]) -> anyhow::Result<Vec<Shards<'_>>> {
    let mut matches: Vec<Shards> = Vec::new();
    for folder in folders {
        let settings = Settings { shard: None, ..read_settings(folder)? };
        match matches.iter_mut().find(|known| known.settings.differences(&settings).is_empty()) {
            Some(known) => known.folders.push(folder),
            None => matches.push(Shards { settings, folders: vec![folder] }),
        }
    }
    Ok(matches)
}

/// Copies the shards' games into `out`, which becomes the folder of the whole match.
pub fn merge(folders: &[PathBuf], out: &Path) -> anyhow::Result<Report> {
    let mut matches = group_by_match(folders)?.into_iter();
    let Shards { settings, folders } = matches.next().context("there is no folder to merge")?;
    if let Some(other) = matches.next() {
        anyhow::bail!(
            "{} is from another match than {}: {}",
            other.folders[0].display(),
            folders[0].display(),
            settings.differences(&other.settings).join("; ")
        );
    }
    let reservation = Reservation::new(out, &settings)?;
    ensure!(
        reservation.settings.earlier_stages == settings.earlier_stages,
        "{} has numbered its games otherwise, since engines joined it at other times",
        out.display()
    );

    // A trial run finds any disagreement before anything is written.
    let mut ledger = Ledger::new(&settings);
    for folder in folders.iter().chain([&out]) {
        read_games(folder, &settings, &mut ledger, |_, _| Ok(()))?;
    }

    let mut ledger = Ledger::new(&settings);
    let mut standings = Standings::new(&settings, ledger.schedule.pairings());
    let contents = read_games(out, &settings, &mut ledger, |fixture, summary| {
        standings.add(fixture.seats, fixture.round, &summary, Some(out));
        Ok(())
    })?;
    let mut merged = reservation.open(contents)?;
    for folder in folders {
        read_games(folder, &settings, &mut ledger, |fixture, summary| {
            forfeits::copy(folder, out, summary.game)?;
            let path = records::path(folder, summary.game);
            match (storage::read(&path), &summary.record) {
                (Ok(record), _) => records::write(out, summary.game, &record)?,
                (Err(_), Some(copy)) => records::write(out, summary.game, copy.as_bytes())?,
                (Err(why), None) => {
                    warn(format_args!("cannot read {}: {why}; its result counts", path.display()));
                }
            }
            standings.add(fixture.seats, fixture.round, &summary, Some(out));
            merged.add_result(&summary)
        })?;
    }
    merged.close(&settings, standings.games)?;
    Ok(Report::new(&standings, ledger.missing()))
}

/// One report on all that the folders hold. In different matches, entries that are alike in all
/// their settings are the same engine.
pub fn report(folders: &[PathBuf]) -> anyhow::Result<Report> {
    let matches = group_by_match(folders)?;
    if matches.iter().any(|other| other.settings.rules != matches[0].settings.rules) {
        warn("these matches were played under different rules");
    }
    let mut standings = Standings::default();
    let mut entries: Vec<Entry> = Vec::new();
    let mut missing = 0;
    for (index, Shards { settings, folders }) in matches.iter().enumerate() {
        let mut ledger = Ledger::new(settings);
        let engines: Vec<usize> = if matches.len() == 1 {
            standings = Standings::new(settings, ledger.schedule.pairings());
            (0..settings.engines.len()).collect()
        } else {
            settings.engines.iter().map(|entry| pool(entry, &mut entries, &mut standings)).collect()
        };
        ensure!(entries.len() <= MOST_ENGINES, "a report can hold {MOST_ENGINES} engines at most");
        for folder in folders {
            read_games(folder, settings, &mut ledger, |fixture, summary| {
                let seats = fixture.seats.map(|engine| engines[engine]);
                // Games of different matches are never twins.
                standings.add(seats, mix(index as u64, fixture.round), &summary, Some(folder));
                Ok(())
            })?;
        }
        missing += ledger.missing();
    }
    Ok(Report::new(&standings, missing))
}

/// The index of an entry among those of all matches.
fn pool(entry: &Entry, known: &mut Vec<Entry>, standings: &mut Standings) -> usize {
    if let Some(index) = known.iter().position(|other| other == entry) {
        return index;
    }
    let index = known.len();
    let mut shown = entry.clone();
    if known.iter().any(|other| other.name == entry.name) {
        shown.name = Entry::numbered_name(&entry.name, index);
    }
    known.push(entry.clone());
    standings.add_engine(shown);
    index
}
