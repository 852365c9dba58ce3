//! The engines on the command line. A flag for one engine belongs to the `-e` before it.

use anyhow::Context;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::entrant::{Entrant, require_whole_command};
use crate::referee::client::{EngineCommand, Protocol};

#[derive(Args)]
struct Given {
    /// An engine's command, split as a shell would
    #[arg(short, long, value_name = "CMD")]
    engine: Vec<EngineCommand>,
    /// Set an option of the engine of the -e before it
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    option: Vec<(String, String)>,
    /// The protocol of the engine of the -e before it [default: gtp]
    #[arg(long, ignore_case = true)]
    protocol: Vec<Protocol>,
}

fn option(text: &str) -> anyhow::Result<(String, String)> {
    let parts = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, value) = parts.context("give NAME=VALUE, such as level=5")?;
    require_whole_command(name, value)?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub struct Engines(pub Vec<Entrant>);

impl FromArgMatches for Engines {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Engines, clap::Error> {
        let given = Given::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let owner = |flag: &str, place: usize| {
            let engines_before = places("engine").filter(|&engine| engine < place).count();
            let why = format!("--{flag} must come after the -e of its engine\n");
            engines_before
                .checked_sub(1)
                .ok_or(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, why))
        };
        let mut entrants =
            Vec::from_iter(given.engine.iter().map(|command| Entrant::of_command(&command.text)));
        for (place, (name, value)) in places("option").zip(given.option) {
            entrants[owner("option", place)?].entry.options.insert(name, value);
        }
        for (place, protocol) in places("protocol").zip(given.protocol) {
            entrants[owner("protocol", place)?].entry.protocol = protocol;
        }
        Ok(Engines(entrants))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Engines::from_arg_matches(matches).map(|engines| *self = engines)
    }
}

impl Args for Engines {
    fn augment_args(command: Command) -> Command {
        Given::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Given::augment_args_for_update(command)
    }
}
