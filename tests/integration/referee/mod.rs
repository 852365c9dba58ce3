//! The subcommands that run other engines.

#[cfg(unix)]
mod builds;
mod folders;
mod matches;
#[cfg(unix)]
mod misbehaviour;
#[cfg(target_os = "linux")]
mod neighbours;
mod openings;
mod regress;
mod reports;
#[cfg(unix)]
mod tournaments;
mod venue;
#[cfg(unix)]
mod verdicts;
