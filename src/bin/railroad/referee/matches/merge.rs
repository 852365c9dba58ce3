//! Several folders as one: to keep, or only to report on.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::entry::Entry;
use super::folder::{Reservation, copy_game, read_games, read_settings};
use super::ledger::Ledger;
use super::names::give_names;
use super::options::ReportOptions;
use super::progress::warn;
use super::report::Report;
use super::settings::{MOST_ENGINES, Settings};
use super::standings::Standings;

/// The folders of one match.
struct Shards<'a> {
    /// Those of the whole match.
    settings: Settings,
    folders: Vec<&'a Path>,
}

impl<'a> Shards<'a> {
    fn add(&mut self, folder: &'a Path, settings: &Settings) -> anyhow::Result<()> {
        if let Some((name, files)) = self.settings.changed_builds(settings).next() {
            let [one, other] = [folder, self.folders[0]].map(Path::display);
            bail!("{one} holds games of another build of {name} ({files}) than {other}");
        }
        for (known, entry) in self.settings.engines.iter_mut().zip(&settings.engines) {
            known.learn_from(entry);
        }
        self.folders.push(folder);
        Ok(())
    }
}

fn group_by_match(folders: &[PathBuf]) -> anyhow::Result<Vec<Shards<'_>>> {
    let mut matches: Vec<Shards> = Vec::new();
    for folder in folders {
        let settings = Settings { shard: None, ..read_settings(folder)? };
        match matches.iter_mut().find(|known| known.settings.differences(&settings).is_empty()) {
            Some(known) => known.add(folder, &settings)?,
            None => matches.push(Shards { settings, folders: vec![folder] }),
        }
    }
    Ok(matches)
}

/// Copies the shards' games into `out`, which becomes the folder of the whole match.
pub fn merge(folders: &[PathBuf], out: &Path, options: &ReportOptions) -> anyhow::Result<Report> {
    let mut matches = group_by_match(folders)?.into_iter();
    let Shards { settings, folders } = matches.next().context("there is no folder to merge")?;
    if let Some(other) = matches.next() {
        bail!(
            "{} is from another match than {}: {}",
            other.folders[0].display(),
            folders[0].display(),
            settings.differences(&other.settings).join("; ")
        );
    }
    let reservation = Reservation::new(out, &settings, &[])?;
    ensure!(
        reservation.settings.earlier_stages == settings.earlier_stages,
        "{} has numbered its games otherwise, since engines joined it at other times",
        out.display()
    );
    ensure!(reservation.settings.draw == settings.draw, "{} has other openings", out.display());
    let mut ledger = Ledger::new(&settings);
    let mut standings = Standings::new(&reservation.settings, ledger.schedule.pairings());
    standings.prepare(options)?;

    // A trial run finds any disagreement before anything is written.
    let mut trial = Ledger::new(&settings);
    for folder in folders.iter().chain([&out]) {
        read_games(folder, &settings, &mut trial, |_, _| Ok(()))?;
    }

    let contents = read_games(out, &settings, &mut ledger, |fixture, summary| {
        standings.add(fixture.seats, fixture.round, &summary, Some(out));
        Ok(())
    })?;
    let mut merged = reservation.open(contents)?;
    for folder in folders {
        read_games(folder, &settings, &mut ledger, |fixture, summary| {
            copy_game(folder, &mut merged, &summary)?;
            standings.add(fixture.seats, fixture.round, &summary, Some(out));
            Ok(())
        })?;
    }
    merged.close(standings.games)?;
    Ok(Report::conclude(standings, ledger.missing()))
}

/// One report on all that the folders hold. In different matches, entries that are alike in all
/// their settings and their build are the same engine.
pub fn report(folders: &[PathBuf], options: &ReportOptions) -> anyhow::Result<Report> {
    let matches = group_by_match(folders)?;
    if matches.iter().any(|other| other.settings.rules != matches[0].settings.rules) {
        warn("these matches were played under different rules");
    }
    let mut field = Field::default();
    let engines: Vec<_> = matches.iter().map(|shards| field.enter(&shards.settings)).collect();
    ensure!(
        field.entries.len() <= MOST_ENGINES,
        "a report can hold {MOST_ENGINES} engines at most"
    );
    let mut standings = match &matches[..] {
        [only] => Standings::new(&only.settings, Ledger::new(&only.settings).schedule.pairings()),
        _ => {
            give_names(&mut field.entries, 0);
            Standings::of_entries(&field.entries)
        }
    };
    standings.levels_hold = matches.iter().all(|shards| shards.settings.has_standard_rules());
    standings.prepare(options)?;

    let mut missing = 0;
    for (index, (Shards { settings, folders }, engines)) in matches.iter().zip(engines).enumerate()
    {
        let mut ledger = Ledger::new(settings);
        // Games of different matches are never twins.
        let own_rounds = (index as u64) << u32::BITS;
        for folder in folders {
            read_games(folder, settings, &mut ledger, |fixture, summary| {
                let seats = fixture.seats.map(|engine| engines[engine]);
                standings.add(seats, own_rounds + fixture.round, &summary, Some(folder));
                Ok(())
            })?;
        }
        missing += ledger.missing();
    }
    let mut report = Report::conclude(standings, missing);
    for (engines, files) in field.rebuilt {
        let [one, other] = engines.map(|engine| &field.entries[engine].name);
        report
            .notes
            .push(format!("{one} and {other} are two builds ({files}), and are rated apart"));
    }
    Ok(report)
}

/// The engines of several matches.
#[derive(Default)]
struct Field {
    entries: Vec<Entry>,
    /// Those that differ only in these files.
    rebuilt: Vec<([usize; 2], String)>,
}

impl Field {
    /// Gives the index of each of a match's entries.
    fn enter(&mut self, settings: &Settings) -> Vec<usize> {
        let mut indices = Vec::new();
        for entry in &settings.engines {
            // Two entries of one match stay two engines.
            let is_alike = |index: &usize| {
                !indices.contains(index) && self.entries[*index].as_entered() == entry.as_entered()
            };
            let alike: Vec<_> = (0..self.entries.len()).filter(is_alike).collect();
            let changes = |index: usize| self.entries[index].build.changes(&entry.build);
            let index = alike.iter().copied().find(|&index| changes(index).is_none());
            if let (None, Some(&older)) = (index, alike.first()) {
                self.rebuilt
                    .extend(changes(older).map(|files| ([older, self.entries.len()], files)));
            }
            indices.push(index.unwrap_or(self.entries.len()));
            match index {
                Some(index) => self.entries[index].learn_from(entry),
                None => self.entries.push(entry.clone()),
            }
        }
        indices
    }
}
