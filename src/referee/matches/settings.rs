//! All that decides which games a match has. It is stored in the match's folder.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::stats::Sprt;
use crate::referee::client::{Limits, Protocol};

pub const MOST_ENGINES: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub engines: Vec<Entry>,
    /// For each pairing.
    pub games: u32,
    /// The size of the match each time before engines joined it. It fixes the games' numbers.
    #[serde(default)]
    pub earlier_stages: Vec<Stage>,
    /// The first engine against each other, in place of all against all.
    pub gauntlet: bool,
    /// Every rule, as `newgame` takes them.
    pub rules: String,
    /// `rail`, `road` or `toss`.
    pub first: String,
    pub seed: u64,
    /// The length of a random opening.
    pub opening_moves: u32,
    pub timeout_ms: u64,
    /// By how much a clock or the time for a move may be overstepped.
    #[serde(default)]
    pub time_margin_ms: u64,
    pub sprt: Option<Sprt>,
    pub shard: Option<Shard>,
    /// Openings to use in turn, in place of random ones.
    pub openings: Vec<String>,
}

/// An engine in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub command: String,
    /// As the configuration file has it, so that the file can move with its engines.
    #[serde(default)]
    pub dir: Option<PathBuf>,
    #[serde(default)]
    pub protocol: Protocol,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(flatten)]
    pub limits: Limits,
}

impl Entry {
    /// The name of an entry that shares its own with another; `index` is from 0.
    pub fn numbered_name(name: &str, index: usize) -> String {
        format!("{name} #{}", index + 1)
    }

    /// Its limits and options, for people.
    pub fn conditions(&self) -> String {
        let mut text = self.limits.to_string();
        for (name, value) in &self.options {
            text += &format!(", {name} {value}");
        }
        text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub engines: usize,
    pub games: u32,
}

/// One of `count` equal parts of a match, numbered from 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Shard { index, count }),
            _ => Err("give I/N with I from 1 to N, such as 2/4"),
        }
    }
}

impl Settings {
    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        let present = Stage { engines: self.engines.len(), games: self.games };
        self.earlier_stages.iter().copied().chain([present])
    }

    /// Rules out what no call can give, since stored settings may have been edited.
    pub fn validate(&self) -> anyhow::Result<()> {
        let mut before = Stage { engines: 1, games: 1 };
        for stage in self.stages() {
            ensure!(
                (2..=MOST_ENGINES).contains(&stage.engines),
                "a match needs 2 to {MOST_ENGINES} engines"
            );
            ensure!(
                stage.engines > before.engines && stage.games >= before.games,
                "each stage needs games, and more engines than the one before"
            );
            before = stage;
        }
        if let Some(Sprt { elo0, elo1, alpha, beta }) = self.sprt {
            ensure!(self.engines.len() == 2, "--sprt needs exactly two engines");
            ensure!(self.shard.is_none(), "--sprt cannot be used with --shard");
            ensure!(
                -1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0,
                "the SPRT's bounds are wrong"
            );
            ensure!(
                [alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5),
                "--alpha and --beta must be above 0 and below 0.5"
            );
        }
        Ok(())
    }

    /// These settings with the further games and engines of `wanted`. The time-out may grow with
    /// them, and an entry that has not played yet may be mended. Fails with all other differences.
    pub fn grown_to(
        &self,
        wanted: &Settings,
        has_played: impl Fn(usize) -> bool,
    ) -> Result<Settings, Vec<String>> {
        let mut grown = self.clone();
        if wanted.engines.len() > self.engines.len() {
            grown.earlier_stages = self.stages().collect();
        }
        grown.games = self.games.max(wanted.games);
        grown.timeout_ms = self.timeout_ms.max(wanted.timeout_ms);

        let mut wanted =
            Settings { earlier_stages: grown.earlier_stages.clone(), ..wanted.clone() };
        for (index, entry) in wanted.engines.iter_mut().enumerate() {
            match grown.engines.get_mut(index) {
                None => grown.engines.push(entry.clone()),
                // A late entry of the same name must not rename an old one.
                Some(old) if entry.name == Entry::numbered_name(&old.name, index) => {
                    entry.name.clone_from(&old.name);
                }
                Some(old) if old != entry && !has_played(index) => old.clone_from(entry),
                Some(_) => {}
            }
        }
        let differences = grown.differences(&wanted);
        if differences.is_empty() { Ok(grown) } else { Err(differences) }
    }

    /// Each setting in which `wanted` differs from these, with both values.
    pub fn differences(&self, wanted: &Settings) -> Vec<String> {
        let mut found = Vec::new();
        compare("", &json!(self), &json!(wanted), &mut found);
        found
    }
}

fn compare(path: &str, old: &Value, new: &Value, found: &mut Vec<String>) {
    match (old, new) {
        _ if old == new => {}
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            for (key, value) in old {
                compare(format!("{path} {key}").trim_start(), value, &new[key], found);
            }
        }
        (Value::Array(old), Value::Array(new)) if path == "engines" => {
            if old.len() != new.len() {
                found.push(format!("engines (there {}, here {})", old.len(), new.len()));
            }
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&format!("engine {}", index + 1), old, new, found);
            }
        }
        (Value::Array(_), _) => found.push(format!("{path} (another list)")),
        _ => found.push(format!("{path} (there {old}, here {new})")),
    }
}
