//! An engine in a match.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::bail;
use serde::{Deserialize, Serialize};

use super::build::Build;
use crate::referee::client::{Limits, Protocol};
use crate::text::quoted;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// Whether it was entered without a name, so that the one it has may differ from match to match.
    #[serde(default)]
    pub is_unnamed: bool,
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
    /// Folders before format 3 do not know it.
    #[serde(default)]
    pub build: Build,
    /// Its rating on the scale of the levels, if it is this project's engine at a fixed strength.
    #[serde(default)]
    pub elo: Option<u32>,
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

    /// Only what was asked for, without what the referee has found out or made up.
    pub fn as_entered(&self) -> Entry {
        let name = if self.is_unnamed { String::new() } else { self.name.clone() };
        Entry { name, is_unnamed: false, build: Build::default(), elo: None, ..self.clone() }
    }

    /// Takes over what another sighting of the same engine knows, and this one does not.
    pub fn learn_from(&mut self, other: &Entry) {
        self.build.learn_from(&other.build);
        self.elo = self.elo.or(other.elo);
    }

    /// The index of the entry with this name, or else of the only one with this command.
    pub fn find<'a>(entries: impl Iterator<Item = &'a Entry>, name: &str) -> anyhow::Result<usize> {
        let entries: Vec<_> = entries.collect();
        let by_name = entries.iter().position(|entry| entry.name == name);
        let mut by_command = (0..entries.len()).filter(|&index| entries[index].command == name);
        match (by_name, by_command.next(), by_command.next()) {
            (Some(index), ..) | (None, Some(index), None) => Ok(index),
            _ => {
                let names: Vec<_> = entries.iter().map(|entry| quoted(&entry.name)).collect();
                bail!("no engine is named {}: there are {}", quoted(name), names.join(", "))
            }
        }
    }
}
