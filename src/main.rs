//! The `railroad` program: all that touches files, sockets and processes. It is a crate of its own,
//! so it can use nothing of the library that another program could not.

#![cfg_attr(fuzzing, no_main)]
// A build with every feature has no unused code, and others need not switch it off line by line.
#![cfg_attr(
    any(fuzzing, not(all(feature = "gui", feature = "terminal"))),
    allow(dead_code, unused_imports, unused_macros)
)]

mod cli;
#[cfg(any(fuzzing, all(test, feature = "gui")))]
mod fuzzing;
#[allow(dead_code, reason = "the library compiles it too")]
mod grammar;
#[cfg(feature = "gui")]
mod gui;
#[cfg(feature = "referee")]
mod os;
mod protocol;
#[cfg(feature = "referee")]
mod referee;
mod storage;
#[cfg(feature = "terminal")]
mod terminal;
mod text;
#[cfg(feature = "train")]
mod training;

use railroad_engine::{game, gtp, notation, openings, record, rng, session, view};

fn main() -> std::process::ExitCode {
    cli::main()
}
