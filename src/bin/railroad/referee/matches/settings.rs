//! All that decides which games a match has. It is stored in the match's folder.

use std::str::FromStr;

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::build::Build;
use super::entry::Entry;
use super::names::give_names;
use super::stats::Sprt;
use crate::game::{Position, Rules};
use crate::rng::Rng;

pub const MOST_ENGINES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    #[serde(default)]
    pub draw: Draw,
    /// The length of an opening that is drawn.
    pub opening_moves: u32,
    pub timeout_ms: u64,
    /// By how much a clock or the time for a move may be overstepped.
    #[serde(default)]
    pub time_margin_ms: u64,
    pub sprt: Option<Sprt>,
    pub shard: Option<Shard>,
    /// Openings to use in turn, in place of drawn ones.
    pub openings: Vec<String>,
}

/// How the openings are drawn, if there is no list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Even,
    /// At random, but for symmetric ones.
    Asymmetric,
    /// At random, with which a folder that was begun so goes on.
    Random,
    /// At random from the bare seed, with which a folder that was begun before format 3 goes on.
    #[default]
    BeforeFormat3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub engines: usize,
    pub games: u32,
}

/// One of `count` equal parts of a match, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// What the seeds of openings and games are mixed from. Mixed as they are, near seeds would give
    /// the same ones in another order.
    pub fn scrambled_seed(&self) -> u64 {
        match self.draw {
            Draw::BeforeFormat3 => self.seed,
            _ => Rng::new(self.seed).next_u64(),
        }
    }

    /// Whether every game has them. A position among the openings brings its own.
    pub fn has_standard_rules(&self) -> bool {
        let of_opening = |line: &str| {
            line.split(" moves ").next()?.parse::<Position>().ok().map(|start| start.rules())
        };
        let mut all =
            self.openings.iter().filter_map(|line| of_opening(line)).chain(self.rules.parse());
        all.all(|rules| rules == Rules::default())
    }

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
            ensure!(
                self.shard.is_none(),
                "--sprt cannot be sharded: let its workers share one folder, with --shared"
            );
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
    /// them, and an entry that has no games may change. Fails with all other differences.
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
        if let (Draw::BeforeFormat3, _) | (Draw::Random, Draw::Asymmetric) =
            (self.draw, wanted.draw)
        {
            wanted.draw = self.draw;
        }
        for (index, entry) in wanted.engines.iter_mut().enumerate() {
            let Some(old) = grown.engines.get_mut(index) else {
                grown.engines.push(entry.clone());
                continue;
            };
            // A late entry must not rename an old one.
            let keeps_made_up_name =
                entry.is_unnamed && old.is_unnamed && entry.command == old.command;
            if keeps_made_up_name || entry.name == Entry::numbered_name(&old.name, index) {
                entry.name.clone_from(&old.name);
            }
            if entry.name == old.name {
                entry.is_unnamed = old.is_unnamed;
            }
            if has_played(index) {
                old.learn_from(entry);
            } else {
                old.clone_from(entry);
            }
        }
        give_names(&mut grown.engines, self.engines.len());
        for (entry, late) in wanted.engines.iter_mut().zip(&grown.engines).skip(self.engines.len())
        {
            entry.name.clone_from(&late.name);
        }
        let differences = grown.differences(&wanted);
        if differences.is_empty() { Ok(grown) } else { Err(differences) }
    }

    /// Takes over what has been seen of the engines' files. Says whether any of that was news.
    pub fn learn_builds(&mut self, builds: &[Build]) -> bool {
        let before = Vec::from_iter(self.engines.iter().map(|entry| entry.build.clone()));
        self.engines
            .iter_mut()
            .zip(builds)
            .for_each(|(entry, build)| entry.build.learn_from(build));
        !self.engines.iter().map(|entry| &entry.build).eq(&before)
    }

    /// Each setting in which `wanted` differs from these, with both values.
    pub fn differences(&self, wanted: &Settings) -> Vec<String> {
        let mut found = Vec::new();
        compare("", &self.as_entered(), &wanted.as_entered(), &mut found);
        found
    }

    fn as_entered(&self) -> Value {
        let mut settings = json!(self);
        settings["engines"] = self.engines.iter().map(|entry| json!(entry.as_entered())).collect();
        settings
    }

    /// The entries that are other builds in `other`, with the files that differ.
    pub fn changed_builds<'a>(
        &'a self,
        other: &'a Settings,
    ) -> impl Iterator<Item = (&'a str, String)> {
        let pairs = self.engines.iter().zip(&other.engines);
        pairs.filter_map(|(old, new)| Some((old.name.as_str(), old.build.changes(&new.build)?)))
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
