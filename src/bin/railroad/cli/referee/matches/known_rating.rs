//! The rating of an entry that is this engine at a fixed strength.

use clap::Parser;

use crate::cli::BotArguments;
use crate::referee::client::EngineCommand;
use crate::referee::matches::{Entry, runs_this_program};
use crate::session::{Options, Strength};

/// The options that name a strength, or leave it as it is.
const HARMLESS: [&str; 7] = ["level", "elo", "threads", "movetime", "memory", "lag", "ponder"];

#[derive(Parser)]
struct EngineFlags {
    #[command(flatten)]
    bot: BotArguments,
}

/// What an entry plays with, if it is this very program. Another build, or a wrapper around this one,
/// may play otherwise.
pub fn own_options(command: &EngineCommand, entry: &Entry) -> Option<Options> {
    if !runs_this_program(command) {
        return None;
    }
    let session = EngineFlags::try_parse_from(&command.words).ok()?.bot.session().ok()?;
    let mut options = session.options().clone();
    for (name, value) in &entry.options {
        options.set(name, value).ok()?;
    }
    Some(options)
}

pub fn known_rating(options: &Options, entry: &Entry) -> Option<u32> {
    let usual = Options::default();
    let mut changed = options.settings().zip(usual.settings()).filter(|(own, usual)| own != usual);
    let plays_as_usual = changed.all(|(own, _)| HARMLESS.contains(&own.name))
        && options.weights == usual.weights
        && entry.limits.playouts.is_none();
    match options.strength() {
        _ if !plays_as_usual => None,
        Strength::Level(level) => Some(level.elo()),
        Strength::Elo(elo) => Some(elo),
        Strength::Full => None,
    }
}
