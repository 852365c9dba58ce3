//! The flags that set up the bot, for every subcommand that has one.

use std::path::PathBuf;

use anyhow::anyhow;

use crate::notation::ParseError;
use crate::session::Session;

#[derive(clap::Args)]
pub struct BotArguments {
    /// Seed for the coin toss and the bot
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Strength by fixed effort: 1 is random, 2 greedy, 3 and 4 use the policy alone, 5 to 9 search
    #[arg(long, value_name = "1..9")]
    pub level: Option<u64>,
    /// Any strength from level 1, which is 0, to level 9, which is 2426
    #[arg(long, value_name = "N", conflicts_with = "level")]
    pub elo: Option<u64>,
    /// Threads that search [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<u64>,
    /// Time for each move [default: 1000, when nothing else limits a move]
    #[arg(long, value_name = "MS")]
    pub movetime: Option<u64>,
    /// A fixed effort for each move: with one thread and a seed, the same moves on every machine
    #[arg(long, value_name = "N")]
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
    /// Copy the opponent's moves, unless that loses more of the game than this; 100 always copies
    #[arg(long, value_name = "PERCENT")]
    copy: Option<u64>,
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
    /// The share of --exploration that a position with few visits has
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    early_exploration: Option<u64>,
    /// How much the search favours moves that did well in other lines
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    history: Option<u64>,
    /// How much the choice of a move distrusts a value that has few visits
    #[arg(long, value_name = "THOUSANDTHS", hide_short_help = true)]
    caution: Option<u64>,
}

/// Without the bot the flags are accepted too, so that one command line serves both builds.
#[cfg(not(feature = "bot"))]
impl BotArguments {
    pub fn session(&self) -> anyhow::Result<Session> {
        Ok(Session::new(self.seed))
    }
}

#[cfg(feature = "bot")]
impl BotArguments {
    pub fn session(&self) -> anyhow::Result<Session> {
        let mut options = crate::session::Options::default();
        for (name, value) in [
            ("level", self.level),
            ("elo", self.elo),
            ("threads", self.threads),
            ("movetime", self.movetime),
            ("playouts", self.playouts),
            ("memory", self.memory),
            ("lag", self.lag),
            ("resign", self.resign),
            ("copy", self.copy),
            ("exploration", self.exploration),
            ("fpu_reduction", self.fpu_reduction),
            ("policy_temperature", self.policy_temperature),
            ("margin_utility", self.margin_utility),
            ("noise_pruning", self.noise_pruning),
            ("tile_sharpening", self.tile_sharpening),
            ("tile_penalty", self.tile_penalty),
            ("early_exploration", self.early_exploration),
            ("history", self.history),
            ("caution", self.caution),
        ] {
            let Some(value) = value else { continue };
            // The message starts with the option's name.
            let of_flag = |why: ParseError| anyhow!("--{}", why.to_string().replace('_', "-"));
            options.set(name, &value.to_string()).map_err(of_flag)?;
        }
        options.ponder = self.ponder;
        if let Some(path) = &self.weights {
            options.weights =
                crate::storage::read_weights(path, crate::session::Weights::from_bytes)?;
        }
        let mut session = Session::new(self.seed);
        session.set_options(options)?;
        Ok(session)
    }
}

/// The limits that the flags set, or this effort if they set none.
#[cfg(feature = "bot")]
pub fn limits_or_playouts(session: &Session, playouts: u64) -> crate::session::Limits {
    let mut limits = session.options().limits();
    limits.playouts = limits.playouts.or(limits.time.is_none().then_some(playouts));
    limits
}
