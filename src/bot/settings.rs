//! The options by name, as protocols and flags have them. Each range stands here alone.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::level::LEVELS;
use super::{Level, Options, Strength};
use crate::grammar::number;
use crate::notation::ParseError;

/// One of the [`Options`] as text.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!(Options::default().settings().next().unwrap().range, Some(0..=9));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Such as `movetime`.
    pub name: &'static str,
    /// A number, or for a switch `true` or `false`.
    pub value: String,
    /// `None` for a switch.
    pub range: Option<RangeInclusive<i64>>,
}

/// The field of [`Options`] that is outside its range.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!(OptionError::Resign.to_string(), "the option resign must be from 0 to 50");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// [`Options::threads`].
    Threads,
    /// [`Options::memory_mib`].
    Memory,
    /// [`Options::lag`].
    Lag,
    /// [`Options::resign_percent`].
    Resign,
    /// [`Options::elo`].
    Elo,
    /// [`Options::copy_percent`].
    Copy,
}

/// The fields whose types can hold more than their ranges.
const CHECKED: [(&str, OptionError); 6] = [
    ("threads", OptionError::Threads),
    ("memory", OptionError::Memory),
    ("lag", OptionError::Lag),
    ("resign", OptionError::Resign),
    ("elo", OptionError::Elo),
    ("copy", OptionError::Copy),
];

struct Row {
    name: &'static str,
    range: RangeInclusive<i64>,
    get: fn(&Options) -> i64,
    set: fn(&mut Options, i64),
}

const SWITCH: RangeInclusive<i64> = 0..=1;

/// The row of a field that is a plain number.
macro_rules! row {
    ($name:literal, $range:expr, $($field:ident).+) => {
        Row {
            name: $name,
            range: $range,
            get: |options| options.$($field).+ as i64,
            set: |options, value| options.$($field).+ = value as _,
        }
    };
}

/// Where 0 is in the range of a limit, it stands for none.
const ROWS: &[Row] = &[
    Row {
        name: "level",
        range: 0..=*LEVELS.end() as i64,
        get: |options| options.level.map_or(0, |level| level.number().into()),
        set: |options, level| {
            options.level = Level::new(level as u8);
            options.elo = None;
        },
    },
    row!("threads", 1..=256, threads),
    Row {
        name: "movetime",
        range: 0..=86_400_000,
        get: |options| options.move_time.map_or(0, milliseconds),
        set: |options, ms| options.move_time = (ms > 0).then(|| Duration::from_millis(ms as u64)),
    },
    Row {
        name: "playouts",
        range: 0..=2_000_000_000,
        get: |options| options.playouts.unwrap_or(0) as i64,
        set: |options, playouts| options.playouts = (playouts > 0).then_some(playouts as u64),
    },
    row!("memory", 1..=if usize::BITS < 64 { 2048 } else { 65_536 }, memory_mib),
    Row {
        name: "lag",
        range: 0..=60_000,
        get: |options| milliseconds(options.lag),
        set: |options, ms| options.lag = Duration::from_millis(ms as u64),
    },
    Row {
        name: "ponder",
        range: SWITCH,
        get: |options| options.ponder.into(),
        set: |options, on| options.ponder = on > 0,
    },
    row!("resign", 0..=50, resign_percent),
    // 0 is the rating of level 1, so here -1 stands for none.
    Row {
        name: "elo",
        range: -1..=Strength::HIGHEST_ELO as i64,
        get: |options| options.elo.map_or(-1, i64::from),
        set: |options, elo| {
            options.elo = u32::try_from(elo).ok();
            options.level = options.level.filter(|_| elo < 0);
        },
    },
    row!("exploration", 0..=10_000, tuning.exploration),
    row!("fpu_reduction", 0..=10_000, tuning.fpu_reduction),
    row!("policy_temperature", 100..=10_000, tuning.policy_temperature),
    row!("margin_utility", 0..=10_000, tuning.margin_utility),
    row!("noise_pruning", 0..=10_000, tuning.noise_pruning),
    row!("tile_sharpening", 0..=10_000, tuning.tile_sharpening),
    row!("tile_penalty", 0..=10_000, tuning.tile_penalty),
    row!("early_exploration", 0..=10_000, tuning.early_exploration),
    row!("history", 0..=100_000, tuning.history),
    row!("caution", 0..=10_000, tuning.caution),
    row!("copy", 0..=100, copy_percent),
];

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

fn row(name: &str) -> Result<&'static Row, ParseError> {
    // UCI and UGI programs know the memory limit as Hash.
    let name = if name.eq_ignore_ascii_case("hash") { "memory" } else { name };
    ROWS.iter().find(|row| row.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = ROWS.iter().map(|row| row.name).collect();
        ParseError::not(name, format_args!("an option: use {}", names.join(", ")))
    })
}

impl Options {
    /// Each option that has a name, with its value.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        ROWS.iter().map(|row| {
            let value = (row.get)(self);
            let range = Some(row.range.clone()).filter(|range| *range != SWITCH);
            let value = if range.is_some() { value.to_string() } else { (value > 0).to_string() };
            Setting { name: row.name, value, range }
        })
    }

    /// Sets an option by its name, as the protocol's `set_option` does.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), ParseError> {
        let row = row(name)?;
        let value = match text.to_ascii_lowercase().as_str() {
            _ if row.range != SWITCH => number(text, row.range.clone()),
            "true" | "on" | "1" => Ok(1),
            "false" | "off" | "0" => Ok(0),
            _ => Err(ParseError::not(text, "true or false")),
        };
        (row.set)(self, value.map_err(|why| ParseError::new(format_args!("{name}: {why}")))?);
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<(), OptionError> {
        let is_outside = |row: &Row| !row.range.contains(&(row.get)(self));
        let wrong = CHECKED.into_iter().find(|(name, _)| row(name).is_ok_and(is_outside));
        wrong.map_or(Ok(()), |(_, error)| Err(error))
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = ROWS.iter().find(|row| CHECKED.contains(&(row.name, *self)));
        let Row { name, range, .. } = own.ok_or(fmt::Error)?;
        write!(f, "the option {name} must be from {} to {}", range.start(), range.end())
    }
}

impl std::error::Error for OptionError {}
