//! The bot's options, as every dialect lists and sets them.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::bot::{LEVELS, Level, Options};
use crate::notation::{ParseError, number};

pub struct EngineOption {
    pub name: &'static str,
    /// `None` for a switch.
    pub range: Option<RangeInclusive<u64>>,
    get: fn(&Options) -> u64,
    set: fn(&mut Options, u64),
}

/// Where 0 is in the range of a limit, it stands for none.
pub const OPTIONS: &[EngineOption] = &[
    EngineOption {
        name: "level",
        range: Some(0..=*LEVELS.end() as u64),
        get: |options| options.level.map_or(0, |level| level.number().into()),
        set: |options, level| options.level = Level::new(level as u8),
    },
    EngineOption {
        name: "threads",
        range: Some(Options::THREADS),
        get: |options| options.threads as u64,
        set: |options, threads| options.threads = threads as usize,
    },
    EngineOption {
        name: "movetime",
        range: Some(Options::MOVE_TIME_MS),
        get: |options| options.move_time.map_or(0, |time| time.as_millis() as u64),
        set: |options, ms| options.move_time = (ms > 0).then(|| Duration::from_millis(ms)),
    },
    EngineOption {
        name: "playouts",
        range: Some(Options::PLAYOUTS),
        get: |options| options.playouts.unwrap_or(0),
        set: |options, playouts| options.playouts = (playouts > 0).then_some(playouts),
    },
    EngineOption {
        name: "memory",
        range: Some(Options::MEMORY_MIB),
        get: |options| options.memory_mib as u64,
        set: |options, mib| options.memory_mib = mib as usize,
    },
    EngineOption {
        name: "lag",
        range: Some(Options::LAG_MS),
        get: |options| options.lag.as_millis() as u64,
        set: |options, ms| options.lag = Duration::from_millis(ms),
    },
    EngineOption {
        name: "ponder",
        range: None,
        get: |options| options.ponder.into(),
        set: |options, on| options.ponder = on > 0,
    },
    EngineOption {
        name: "resign",
        range: Some(Options::RESIGN_PERCENT),
        get: |options| options.resign_percent.into(),
        set: |options, percent| options.resign_percent = percent as u8,
    },
];

impl EngineOption {
    pub fn named(name: &str) -> Result<&'static EngineOption, ParseError> {
        // UCI and UGI programs know the memory limit as Hash.
        let name = if name.eq_ignore_ascii_case("hash") { "memory" } else { name };
        OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = OPTIONS.iter().map(|option| option.name).collect();
            ParseError::not(name, format_args!("an option: use {}", names.join(", ")))
        })
    }

    pub fn value(&self, options: &Options) -> String {
        let value = (self.get)(options);
        if self.range.is_some() { value.to_string() } else { (value > 0).to_string() }
    }

    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), ParseError> {
        let value = match (&self.range, text.to_ascii_lowercase().as_str()) {
            (Some(range), _) => number(text, range.clone())?,
            (None, "true" | "on" | "1") => 1,
            (None, "false" | "off" | "0") => 0,
            (None, _) => return Err(ParseError::not(text, "true or false")),
        };
        (self.set)(options, value);
        Ok(())
    }
}
