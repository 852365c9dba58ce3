//! The subcommands that run other engines.

mod folders;
mod matches;
#[cfg(unix)]
mod misbehaviour;
#[cfg(target_os = "linux")]
mod neighbours;
mod openings;
mod regress;
#[cfg(unix)]
mod tournaments;
mod venue;
#[cfg(unix)]
mod verdicts;
