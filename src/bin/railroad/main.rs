//! The `railroad` program: all that touches files, sockets and processes. It is a crate of its own,
//! so it can use nothing of the library that another program could not.

#![cfg_attr(fuzzing, no_main)]

#[cfg_attr(
    not(all(feature = "bot", feature = "referee")),
    allow(unused, reason = "the subcommands share helpers")
)]
mod cli;
#[cfg(any(fuzzing, all(test, feature = "gui")))]
mod fuzzing;
#[cfg(feature = "gui")]
mod gui;
#[cfg(any(feature = "bot", feature = "referee"))]
mod html;
#[cfg(feature = "referee")]
mod os;
#[cfg_attr(not(feature = "bot"), allow(unused, reason = "only the bot has known ratings"))]
#[cfg(feature = "referee")]
mod referee;
#[cfg_attr(
    not(all(feature = "gui", feature = "terminal")),
    allow(unused, reason = "each feature uses a part")
)]
mod storage;
mod streams;
#[cfg(feature = "terminal")]
mod terminal;
#[cfg(feature = "train")]
mod training;

#[cfg(any(feature = "referee", feature = "train"))]
use railroad_engine::openings;
use railroad_engine::{game, grammar, gtp, notation, record, rng, session, text, view};

fn main() -> std::process::ExitCode {
    cli::main()
}
