//! The bot's options, as every dialect lists and sets them.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::bot::{LEVELS, Level, Options, Tuning};
use crate::notation::{ParseError, number};

pub struct EngineOption {
    pub name: &'static str,
    /// `None` for a switch.
    pub range: Option<RangeInclusive<i64>>,
    get: fn(&Options) -> i64,
    set: fn(&mut Options, i64),
}

/// Where 0 is in the range of a limit, it stands for none.
pub const OPTIONS: &[EngineOption] = &[
    EngineOption {
        name: "level",
        range: Some(0..=*LEVELS.end() as i64),
        get: |options| options.level.map_or(0, |level| level.number().into()),
        set: |options, level| {
            options.level = Level::new(level as u8);
            options.elo = None;
        },
    },
    EngineOption {
        name: "threads",
        range: spin(Options::THREADS),
        get: |options| options.threads as i64,
        set: |options, threads| options.threads = threads as usize,
    },
    EngineOption {
        name: "movetime",
        range: spin(Options::MOVE_TIME_MS),
        get: |options| options.move_time.map_or(0, |time| time.as_millis() as i64),
        set: |options, ms| options.move_time = (ms > 0).then(|| Duration::from_millis(ms as u64)),
    },
    EngineOption {
        name: "playouts",
        range: spin(Options::PLAYOUTS),
        get: |options| options.playouts.unwrap_or(0) as i64,
        set: |options, playouts| options.playouts = (playouts > 0).then_some(playouts as u64),
    },
    EngineOption {
        name: "memory",
        range: spin(Options::MEMORY_MIB),
        get: |options| options.memory_mib as i64,
        set: |options, mib| options.memory_mib = mib as usize,
    },
    EngineOption {
        name: "lag",
        range: spin(Options::LAG_MS),
        get: |options| options.lag.as_millis() as i64,
        set: |options, ms| options.lag = Duration::from_millis(ms as u64),
    },
    EngineOption {
        name: "ponder",
        range: None,
        get: |options| options.ponder.into(),
        set: |options, on| options.ponder = on > 0,
    },
    EngineOption {
        name: "resign",
        range: spin(Options::RESIGN_PERCENT),
        get: |options| options.resign_percent.into(),
        set: |options, percent| options.resign_percent = percent as u8,
    },
    // 0 is the rating of level 1, so here -1 stands for none.
    EngineOption {
        name: "elo",
        range: Some(-1..=*Options::ELO.end() as i64),
        get: |options| options.elo.map_or(-1, i64::from),
        set: |options, elo| {
            options.elo = u32::try_from(elo).ok();
            options.level = options.level.filter(|_| elo < 0);
        },
    },
    EngineOption {
        name: "exploration",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.exploration.into(),
        set: |options, thousandths| options.tuning.exploration = thousandths as u32,
    },
    EngineOption {
        name: "fpu_reduction",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.fpu_reduction.into(),
        set: |options, thousandths| options.tuning.fpu_reduction = thousandths as u32,
    },
    EngineOption {
        name: "policy_temperature",
        range: spin(Tuning::TEMPERATURE_RANGE),
        get: |options| options.tuning.policy_temperature.into(),
        set: |options, thousandths| options.tuning.policy_temperature = thousandths as u32,
    },
    EngineOption {
        name: "margin_utility",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.margin_utility.into(),
        set: |options, thousandths| options.tuning.margin_utility = thousandths as u32,
    },
    EngineOption {
        name: "noise_pruning",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.noise_pruning.into(),
        set: |options, thousandths| options.tuning.noise_pruning = thousandths as u32,
    },
    EngineOption {
        name: "tile_sharpening",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.tile_sharpening.into(),
        set: |options, thousandths| options.tuning.tile_sharpening = thousandths as u32,
    },
    EngineOption {
        name: "tile_penalty",
        range: spin(Tuning::RANGE),
        get: |options| options.tuning.tile_penalty.into(),
        set: |options, thousandths| options.tuning.tile_penalty = thousandths as u32,
    },
];

const fn spin(range: RangeInclusive<u64>) -> Option<RangeInclusive<i64>> {
    Some(*range.start() as i64..=*range.end() as i64)
}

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
