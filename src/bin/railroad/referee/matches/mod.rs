//! Matches between engines.
//!
//! [`Settings`] give a `schedule`. The `runner` has each `game` played by engines from the `pool`,
//! and stores it in the `folder`. The `standings` count it, and the `report` shows them.

mod admission;
mod build;
mod crew;
mod entry;
mod folder;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod game;
mod jobs;
mod ledger;
mod listing;
mod lookout;
mod merge;
mod names;
pub mod openings;
mod options;
mod parts;
mod played;
mod player;
mod pool;
mod progress;
mod report;
mod runner;
mod schedule;
mod settings;
mod standings;
mod stats;
mod summary;
mod timekeeper;
pub mod tuning;
mod watchdog;

pub use build::{Build, runs_this_program};
pub use entry::Entry;
pub use folder::{holds_match, is_part_of};
pub use merge::{merge, report};
pub use names::give_names;
pub use options::{Anchor, ReportOptions, RunOptions};
pub use progress::warn;
pub use report::Report;
pub use runner::run;
pub use settings::{Draw, Settings, Shard};
pub use stats::Sprt;
