//! The subcommands that run other engines.

mod builds;
mod folders;
mod interruptions;
mod matches;
mod misbehaviour;
mod neighbours;
mod new;
mod openings;
mod regress;
mod reports;
mod sharing;
mod tournaments;
mod tuning;
mod venue;
mod verdicts;
