//! The flags that set up the bot, for every subcommand that has one.

use crate::session::Session;

#[derive(clap::Args)]
pub struct BotArguments {
    /// Seed for the coin toss and the bot
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Strength by fixed effort: 1 is random, 2 greedy, 3 and 4 play on sight, 5 to 9 search
    #[arg(long, value_name = "1..9", value_parser = clap::value_parser!(u64).range(1..=9))]
    pub level: Option<u64>,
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
}

impl BotArguments {
    #[cfg(feature = "bot")]
    pub fn session(&self) -> anyhow::Result<Session> {
        use anyhow::Context;

        let mut session = Session::new(self.seed);
        let options = [
            ("level", self.level),
            ("threads", self.threads),
            ("movetime", self.movetime),
            ("playouts", self.playouts),
            ("memory", self.memory),
            ("lag", self.lag),
            ("ponder", self.ponder.then_some(1)),
        ];
        let mut chosen = crate::session::Options::default();
        for (name, value) in options.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            let option = crate::protocol::EngineOption::named(name)?;
            option.set(&mut chosen, &value.to_string()).with_context(|| format!("--{name}"))?;
        }
        session.set_options(chosen)?;
        Ok(session)
    }

    /// The flags are accepted, so that one command line serves both builds.
    #[cfg(not(feature = "bot"))]
    pub fn session(&self) -> anyhow::Result<Session> {
        Ok(Session::new(self.seed))
    }
}
