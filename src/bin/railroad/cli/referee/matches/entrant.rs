//! An engine as it was entered: with `-e`, or as an `[[engine]]` of the configuration file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use toml::Value;

use super::conditions::{LONGEST_MOVETIME_MS, MOST_PLAYOUTS};
use crate::game::TimeControl;
use crate::referee::client::{EngineCommand, Limits, Protocol};
use crate::referee::matches::Entry;
use crate::text::quoted;

#[derive(Clone, Default)]
pub struct Entrant {
    /// Without its limits, and with no name or one that another may share.
    pub entry: Entry,
    movetime: Own<u64>,
    playouts: Own<u64>,
    clock: Own<TimeControl>,
    /// The folder of the file that entered it.
    base: Option<PathBuf>,
    /// What is wrong with the entry. It does not keep the other entries from being tried.
    flaws: Vec<String>,
}

/// An entry's own say on a limit.
#[derive(Clone, Copy, Default)]
enum Own<T> {
    #[default]
    AsTheMatch,
    Unlimited,
    Limit(T),
}

impl<T> Own<T> {
    fn or(self, common: Option<T>) -> Option<T> {
        match self {
            Own::AsTheMatch => common,
            Own::Unlimited => None,
            Own::Limit(limit) => Some(limit),
        }
    }

    fn is_limit(&self) -> bool {
        matches!(self, Own::Limit(_))
    }

    fn read(value: &Value, parse: impl Fn(&str) -> anyhow::Result<T>) -> anyhow::Result<Own<T>> {
        match scalar_text(value)?.as_str() {
            "0" | "false" => Ok(Own::Unlimited),
            text => parse(text).map(Own::Limit),
        }
    }
}

impl Entrant {
    pub fn of_command(command: &str) -> Entrant {
        let entry = Entry { command: command.to_owned(), ..Entry::default() };
        Entrant { entry, ..Entrant::default() }
    }

    pub fn of_toml(table: Value, base: &Path) -> Entrant {
        let mut entrant = Entrant { base: Some(base.to_owned()), ..Entrant::default() };
        for (key, value) in table.as_table().into_iter().flatten() {
            if let Err(why) = entrant.set(key, value) {
                entrant.flaws.push(format!("{}: {why:#}", quoted(key)));
            }
        }
        if table.get("command").is_none() {
            entrant.flaws.push("it has no command".to_owned());
        }
        if entrant.movetime.is_limit() && entrant.clock.is_limit() {
            entrant.flaws.push("give movetime or tc, not both".to_owned());
        }
        entrant
    }

    /// As it is run here, or what is wrong with the entry.
    pub fn command(&self) -> Result<EngineCommand, String> {
        if !self.flaws.is_empty() {
            return Err(self.flaws.join("; "));
        }
        let command: EngineCommand =
            self.entry.command.parse().map_err(|why| format!("its command: {why}"))?;
        Ok(match &self.base {
            Some(base) => command.configured(base, self.entry.dir.as_deref()),
            None => command,
        })
    }

    fn set(&mut self, key: &str, value: &Value) -> anyhow::Result<()> {
        let text = || value.as_str().context("give a text in quotes");
        match key {
            "command" => self.entry.command = text()?.to_owned(),
            "name" => self.entry.name = scalar_text(value)?,
            "dir" => self.entry.dir = Some(text()?.into()),
            "protocol" => self.entry.protocol = protocol(text()?)?,
            "options" => self.entry.options = options(value)?,
            "movetime" => {
                self.movetime = Own::read(value, |text| up_to(LONGEST_MOVETIME_MS, text))?
            }
            "playouts" => self.playouts = Own::read(value, |text| up_to(MOST_PLAYOUTS, text))?,
            "tc" => {
                self.clock = Own::read(value, |text| text.parse().map_err(|why| anyhow!("{why}")))?
            }
            _ => bail!(
                "an engine has only command, name, dir, protocol, options, movetime, playouts and \
                 tc; keys for the whole match go above the first [[engine]]"
            ),
        }
        Ok(())
    }

    /// Its own limits, and else the match's. Its own way to limit time replaces the other way.
    pub fn limits(&self, common: Limits) -> Limits {
        Limits {
            movetime_ms: self.movetime.or(common.movetime_ms.filter(|_| !self.clock.is_limit())),
            playouts: self.playouts.or(common.playouts),
            clock: self.clock.or(common.clock.filter(|_| !self.movetime.is_limit())),
        }
    }
}

pub fn scalar_text(value: &Value) -> anyhow::Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(switch) => Ok(switch.to_string()),
        _ => bail!("give a text, a number, true or false"),
    }
}

fn up_to(most: u64, text: &str) -> anyhow::Result<u64> {
    let number = text.parse().ok().filter(|number| (1..=most).contains(number));
    number.with_context(|| format!("give a whole number up to {most}, or 0 for no limit"))
}

fn protocol(name: &str) -> anyhow::Result<Protocol> {
    match name.to_ascii_lowercase().as_str() {
        "gtp" => Ok(Protocol::Gtp),
        "ugi" => Ok(Protocol::Ugi),
        _ => bail!("give \"gtp\" or \"ugi\""),
    }
}

fn options(value: &Value) -> anyhow::Result<BTreeMap<String, String>> {
    let mut options = BTreeMap::new();
    for (name, value) in value.as_table().context("give a table, such as { level = 5 }")? {
        let value = scalar_text(value).with_context(|| quoted(name))?;
        require_whole_command(name, &value)?;
        options.insert(name.clone(), value);
    }
    Ok(options)
}

/// Refuses an option that would end the command that sets it.
pub fn require_whole_command(name: &str, value: &str) -> anyhow::Result<()> {
    let is_cut = |text: &str| text.contains(|c: char| c.is_control() || c == '#');
    ensure!(!is_cut(name) && !is_cut(value), "{} holds a # or a control character", quoted(name));
    Ok(())
}
