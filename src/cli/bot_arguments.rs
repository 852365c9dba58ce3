//! The flags that set up the bot, for every subcommand that has one.

use std::path::PathBuf;

use crate::session::Session;

#[derive(clap::Args)]
pub struct BotArguments {
    /// Seed for the coin toss and the bot
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Strength by fixed effort: 1 is random, 2 greedy, 3 and 4 use the policy alone, 5 to 9 search
    #[arg(long, value_name = "1..9", value_parser = clap::value_parser!(u64).range(1..=9))]
    pub level: Option<u64>,
    /// Any strength from level 1, which is 0, to level 9, which is 2426
    #[arg(long, value_name = "N", conflicts_with = "level")]
    pub elo: Option<u64>,
    /// Threads that search [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<u64>,
    /// Time for each move [default: 1000, when nothing else limits a move]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    pub movetime: Option<u64>,
    /// A fixed effort for each move: with one thread and a seed, the same moves on every machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub playouts: Option<u64>,
    /// Memory limit of the search [default: 256]
    #[arg(long, value_name = "MIB", alias = "hash")]
    memory: Option<u64>,
    /// Time kept back on a clock for each move to reach the controller [default: 20]
    #[arg(long, value_name = "MS")]
    lag: Option<u64>,
    /// Think during the opponent's turn
    #[arg(long)]
    ponder: bool,
    /// Resign when the chance to win is under this [default: 0, never]
    #[arg(long, value_name = "PERCENT")]
    resign: Option<u64>,
    /// The network's weights [default: the embedded ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The search's weight on a move's prior, against its results
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    exploration: Option<u64>,
    /// How much worse than its parent the search takes an untried move to be
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    fpu_reduction: Option<u64>,
    /// What the search divides the policy's log probabilities by
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    policy_temperature: Option<u64>,
    /// What a point of margin is worth to the search, where a win is 1 and a loss -1
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    margin_utility: Option<u64>,
    /// How much less the search counts the visits of a bad move in its position's value
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    noise_pruning: Option<u64>,
    /// How much sharper the search's priors are among the tiles on the same two cells
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    tile_sharpening: Option<u64>,
    /// What the search takes off the log priors of all but the likeliest tile on the same two cells
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    tile_penalty: Option<u64>,
}

impl BotArguments {
    /// Without the bot the flags are accepted too, so that one command line serves both builds.
    pub fn session(&self) -> anyhow::Result<Session> {
        #[cfg_attr(not(feature = "bot"), expect(unused_mut))]
        let mut session = Session::new(self.seed);
        #[cfg(feature = "bot")]
        session.set_options(self.options()?)?;
        Ok(session)
    }

    #[cfg(feature = "bot")]
    pub fn options(&self) -> anyhow::Result<crate::session::Options> {
        use std::time::Duration;

        use crate::session::{Level, Options};

        let default = Options::default();
        let threads = within("threads", self.threads, Options::THREADS)?;
        let move_time = within("movetime", self.movetime, Options::MOVE_TIME_MS)?;
        let memory = within("memory", self.memory, Options::MEMORY_MIB)?;
        let lag = within("lag", self.lag, Options::LAG_MS)?;
        let resign = within("resign", self.resign, Options::RESIGN_PERCENT)?;
        Ok(Options {
            level: self.level.and_then(|level| Level::new(level as u8)),
            threads: threads.map_or(default.threads, |threads| threads as usize),
            move_time: move_time.map(Duration::from_millis),
            playouts: within("playouts", self.playouts, Options::PLAYOUTS)?,
            memory_mib: memory.map_or(default.memory_mib, |mib| mib as usize),
            lag: lag.map_or(default.lag, Duration::from_millis),
            ponder: self.ponder,
            resign_percent: resign.map_or(default.resign_percent, |percent| percent as u8),
            elo: within("elo", self.elo, Options::ELO)?.map(|elo| elo as u32),
            weights: self.weights.as_deref().map_or(Ok(default.weights), read_weights)?,
            tuning: self.tuning(default.tuning)?,
        })
    }

    #[cfg(feature = "bot")]
    fn tuning(&self, mut tuning: crate::bot::Tuning) -> anyhow::Result<crate::bot::Tuning> {
        use crate::bot::Tuning;

        let temperatures = Tuning::TEMPERATURE_RANGE;
        for (flag, given, range, constant) in [
            ("exploration", self.exploration, Tuning::RANGE, &mut tuning.exploration),
            ("fpu-reduction", self.fpu_reduction, Tuning::RANGE, &mut tuning.fpu_reduction),
            (
                "policy-temperature",
                self.policy_temperature,
                temperatures,
                &mut tuning.policy_temperature,
            ),
            ("margin-utility", self.margin_utility, Tuning::RANGE, &mut tuning.margin_utility),
            ("noise-pruning", self.noise_pruning, Tuning::RANGE, &mut tuning.noise_pruning),
            ("tile-sharpening", self.tile_sharpening, Tuning::RANGE, &mut tuning.tile_sharpening),
            ("tile-penalty", self.tile_penalty, Tuning::RANGE, &mut tuning.tile_penalty),
        ] {
            if let Some(thousandths) = within(flag, given, range)? {
                *constant = thousandths as u32;
            }
        }
        Ok(tuning)
    }
}

#[cfg(feature = "bot")]
pub fn read_weights(path: &std::path::Path) -> anyhow::Result<crate::session::Weights> {
    use anyhow::Context;

    let context = || format!("cannot load the weights {}", crate::text::shown(path));
    let bytes = crate::storage::read(path).with_context(context)?;
    crate::session::Weights::from_bytes(&bytes).with_context(context)
}

/// The ranges are the bot's, so clap cannot know them in a build without it.
#[cfg(feature = "bot")]
fn within(
    flag: &str,
    value: Option<u64>,
    range: std::ops::RangeInclusive<u64>,
) -> anyhow::Result<Option<u64>> {
    if let Some(value) = value.filter(|value| !range.contains(value)) {
        let (least, most) = range.into_inner();
        anyhow::bail!("--{flag}: '{value}' is not a whole number from {least} to {most}");
    }
    Ok(value)
}
