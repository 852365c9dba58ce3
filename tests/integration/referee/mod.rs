//! The subcommands that run other engines.

mod matches;
#[cfg(unix)]
mod misbehaviour;
mod regress;
