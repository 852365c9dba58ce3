//! A tuning on disk: `tune.json`, and in `pairs/` a [job](crate::referee::matches::jobs) for each pair.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::Parameter;
use crate::referee::matches::folder::shared::take_turn;
use crate::referee::matches::{Settings, holds_match};
use crate::storage;

const NAME: &str = "tune.json";
const NEWEST_FORMAT: u64 = 1;

/// All that decides which games a tuning has.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub parameters: Vec<Parameter>,
    /// Of a match of the engine against itself.
    pub settings: Settings,
    /// The flags that give such a match its engine, and those for its limits, rules and openings.
    pub engine_flags: Vec<String>,
    pub match_flags: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u64,
    #[serde(flatten)]
    tuning: T,
}

/// What is kept of a pair.
#[derive(Serialize, Deserialize)]
pub struct PairResult {
    /// What each of the two engines played with, by parameter.
    pub values: [Vec<f64>; 2],
    /// By parameter, its step for each game of the lead.
    pub steps: Vec<f64>,
    /// The first engine's wins less its losses.
    pub lead: i32,
    /// A sentence for each game that ended in a fault.
    pub faults: Vec<String>,
}

pub fn holds_tuning(folder: &Path) -> bool {
    folder.join(NAME).exists()
}

pub fn pairs_of(folder: &Path) -> PathBuf {
    folder.join("pairs")
}

impl Tuning {
    pub fn pairs(&self) -> u64 {
        self.settings.games.div_ceil(2).into()
    }

    pub fn read(folder: &Path) -> anyhow::Result<Tuning> {
        let path = folder.join(NAME);
        let read = || {
            let text = crate::text::decode(&std::fs::read(&path)?);
            let Stored { format, .. } = serde_json::from_str::<Stored<serde_json::Value>>(&text)?;
            ensure!(
                format <= NEWEST_FORMAT,
                "its format {format} is newer than this program's {NEWEST_FORMAT}"
            );
            let tuning = serde_json::from_str::<Stored<Tuning>>(&text)?.tuning;
            tuning.settings.validate()?;
            ensure!(
                tuning.parameters.iter().all(|one| one.min < one.max),
                "a parameter has no range"
            );
            Ok(tuning)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// This tuning as the folder has it, with any further games. It changes nothing.
    pub fn as_in(&self, folder: &Path) -> anyhow::Result<Tuning> {
        let shown = folder.display();
        ensure!(!holds_match(folder), "{shown} holds a match: give the tuning a folder of its own");
        if !holds_tuning(folder) {
            let has_pairs = pairs_of(folder).exists() && !holds_tuning(folder);
            ensure!(
                !has_pairs,
                "{} is of no tuning that this folder describes: it has no {NAME}",
                pairs_of(folder).display()
            );
            return Ok(self.clone());
        }
        let stored = Tuning::read(folder)?;
        ensure!(
            stored.parameters == self.parameters,
            "{shown} holds a tuning with other parameters"
        );
        let settings =
            stored.settings.grown_to(&self.settings, |_| true).map_err(|differences| {
                anyhow!("{shown} holds a tuning with other settings: {}", differences.join("; "))
            })?;
        if let Some((_, files)) = settings.changed_builds(&self.settings).next() {
            anyhow::bail!(
                "{shown} holds a tuning of another build of the engine ({files}): take a new folder"
            );
        }
        Ok(Tuning { settings, ..self.clone() })
    }

    /// Makes the folder, or adds to its settings what this tuning knows.
    pub fn store(&self, folder: &Path) -> anyhow::Result<()> {
        let _turn = take_turn(folder)?;
        let stored = Stored { format: NEWEST_FORMAT, tuning: self.as_in(folder)? };
        let (path, text) = (folder.join(NAME), serde_json::to_string_pretty(&stored)? + "\n");
        storage::write_whole(&path, text.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
