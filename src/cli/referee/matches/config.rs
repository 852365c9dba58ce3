//! The TOML file of `railroad match --config`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::{CommandFactory, Parser};
use toml::{Table, Value};

use super::entrant::{Entrant, scalar_text};
use super::flags::Flags;
use crate::storage;
use crate::text::quoted;

/// The flags whose values are paths.
const PATHS: [&str; 4] = ["openings", "out", "log", "html"];

pub struct Config {
    pub flags: Flags,
    pub entrants: Vec<Entrant>,
}

/// The top-level keys go through clap as flags, so both take the same values.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Keys {
    #[command(flatten)]
    flags: Flags,
}

impl Config {
    pub fn read(path: &Path) -> anyhow::Result<Config> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let read = || Config::parse(&storage::read_text(path)?, folder);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(text: &str, folder: &Path) -> anyhow::Result<Config> {
        let mut table: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message().trim())
        })?;
        // Without the comments, in which any bytes may stand.
        crate::storage::require_utf8(&format!("{table:?}"))?;
        let base = std::path::absolute(folder.join("."))?;
        let entrants = match table.remove("engine") {
            Some(Value::Array(entries)) => {
                entries.into_iter().map(|entry| Entrant::of_toml(entry, &base)).collect()
            }
            Some(_) => bail!("each engine is a table that starts with [[engine]]"),
            None => Vec::new(),
        };
        let mut arguments = Vec::new();
        for (key, value) in &table {
            arguments.extend(argument(key, value, folder).with_context(|| quoted(key))?);
        }
        let keys = Keys::try_parse_from(arguments).map_err(|error| {
            let message = error.to_string();
            anyhow!("{}", message.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;
        Ok(Config { flags: keys.flags, entrants })
    }
}

/// The flag for a key; `None` for a switch that is off.
fn argument(key: &str, value: &Value, folder: &Path) -> anyhow::Result<Option<OsString>> {
    let name = key.replace('_', "-");
    let command = Keys::command();
    let Some(flag) = command.get_arguments().find(|flag| flag.get_long() == Some(&name)) else {
        let known: Vec<_> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
        bail!("there is no such key: use [[engine]], {}", known.join(", "));
    };
    if !flag.get_action().takes_values() {
        let is_on = value.as_bool().context("give true or false")?;
        return Ok(is_on.then(|| format!("--{name}").into()));
    }
    let text = match value {
        Value::Array(items) => {
            items.iter().map(scalar_text).collect::<anyhow::Result<Vec<_>>>()?.join(",")
        }
        _ => scalar_text(value)?,
    };
    let mut argument = OsString::from(format!("--{name}="));
    if let Some(file) = text.strip_prefix('@').filter(|_| name == "rules") {
        argument.push("@");
        argument.push(folder.join(file));
    } else if PATHS.contains(&name.as_str()) {
        argument.push(folder.join(PathBuf::from(text)));
    } else {
        argument.push(text);
    }
    Ok(Some(argument))
}
