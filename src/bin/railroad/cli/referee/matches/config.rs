//! The TOML file of `railroad match --config`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use clap::{CommandFactory, Parser};
use toml::{Table, Value};

use super::entrant::{Entrant, scalar_text};
use super::flags::Flags;
use crate::storage;
use crate::text::quoted;

/// The flags whose values are paths.
const PATHS: [&str; 4] = ["openings", "out", "log", "html"];

const BACKSLASH_ADVICE: &str = r"in double quotes a backslash is an escape, so write a path in single quotes: 'C:\bots\new.exe'";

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
            let line = before.matches('\n').count();
            let has_backslash = text.lines().nth(line).is_some_and(|line| line.contains('\\'));
            let advice =
                if has_backslash { format!("; {BACKSLASH_ADVICE}") } else { String::new() };
            anyhow!("line {}: {}{advice}", line + 1, error.message().trim())
        })?;
        require_no_escapes(&table)?;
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
            arguments.extend(arguments_of(key, value, folder).with_context(|| quoted(key))?);
        }
        let keys = Keys::try_parse_from(arguments).map_err(|error| {
            let message = error.to_string();
            anyhow!("{}", message.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })?;
        Ok(Config { flags: keys.flags, entrants })
    }
}

/// `"bots\new"` is good TOML for a path with a line break, which nobody means.
fn require_no_escapes(table: &Table) -> anyhow::Result<()> {
    let engines = table.get("engine").and_then(Value::as_array).into_iter().flatten();
    for (key, value) in table.iter().chain(engines.filter_map(Value::as_table).flatten()) {
        let is_path = PATHS.contains(&key.as_str()) || ["command", "dir"].contains(&key.as_str());
        // The lines of a long command may end in a break.
        let is_cut =
            |text: &str| text.split(' ').any(|word| word.trim().contains(char::is_control));
        if is_path && value.as_str().is_some_and(is_cut) {
            bail!("{}: {BACKSLASH_ADVICE}", quoted(key));
        }
    }
    Ok(())
}

/// The flag for a key: once for each item of an array, and not at all for a switch that is off.
fn arguments_of(key: &str, value: &Value, folder: &Path) -> anyhow::Result<Vec<OsString>> {
    let name = key.replace('_', "-");
    let command = Keys::command();
    let Some(flag) = command.get_arguments().find(|flag| flag.get_long() == Some(&name)) else {
        let known: Vec<_> = command.get_arguments().filter_map(clap::Arg::get_long).collect();
        bail!("there is no such key: use [[engine]], {}", known.join(", "));
    };
    if !flag.get_action().takes_values() {
        let is_on = value.as_bool().context("give true or false")?;
        return Ok(Vec::from_iter(is_on.then(|| format!("--{name}").into())));
    }
    let mut texts = match value {
        Value::Array(items) => items.iter().map(scalar_text).collect::<anyhow::Result<_>>()?,
        _ => vec![scalar_text(value)?],
    };
    if !matches!(flag.get_action(), clap::ArgAction::Append) {
        // One value with parts, as `sprt = [0, 20]` is.
        texts = vec![texts.join(",")];
    }
    Ok(texts.iter().map(|text| argument(&name, text, folder)).collect())
}

fn argument(name: &str, text: &str, folder: &Path) -> OsString {
    let mut argument = OsString::from(format!("--{name}="));
    if let Some(file) = text.strip_prefix('@').filter(|_| name == "rules") {
        argument.push("@");
        argument.push(folder.join(file));
    } else if PATHS.contains(&name) {
        argument.push(folder.join(text));
    } else {
        argument.push(text);
    }
    argument
}
