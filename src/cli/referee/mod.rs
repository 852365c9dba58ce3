//! The subcommands that run other engines.

mod check;
mod matches;
mod merge;
mod regress;
mod supervise;

use std::io;
use std::process::ExitCode;

use anyhow::Context;

super::subcommands! {
    Match(matches::Arguments) => matches::run,
    Merge(merge::Arguments) => merge::run,
    Regress(regress::Arguments) => regress::run,
    Check(check::Arguments) => check::run,
    Supervise(supervise::Arguments) => supervise::run,
}

/// The status of a check. A closed output must not turn a failure into a success.
fn conclude(passed: bool, printed: io::Result<()>) -> anyhow::Result<ExitCode> {
    match printed {
        Err(error) if !super::is_closed_output(&error) => {
            Err(error).context("cannot write the result")
        }
        _ => Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}
