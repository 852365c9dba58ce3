//! The subcommands that run other engines.

mod check;
mod matches;
mod merge;
mod new;
#[cfg(feature = "bot")]
mod openings;
mod outputs;
mod regress;
mod report;
mod supervise;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use outputs::{OutputKind, require_safe_output};

use crate::referee::matches::{Anchor, Report, ReportOptions};

super::subcommands! {
    Match(matches::Arguments) => matches::run,
    Tune(matches::tune::Arguments) => matches::tune::run,
    Merge(merge::Arguments) => merge::run,
    Report(report::Arguments) => report::run,
    #[cfg(feature = "bot")] Openings(openings::Arguments) => openings::run,
    Regress(regress::Arguments) => regress::run,
    New(new::Arguments) => new::run,
    Check(check::Arguments) => check::run,
    Supervise(supervise::Arguments) => supervise::run,
}

#[derive(clap::Args, Clone, Copy)]
struct StartupTimeout {
    /// The time for an engine to start [default: --timeout, but at least 10000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    startup_timeout: Option<u32>,
}

impl StartupTimeout {
    fn duration(self) -> Option<Duration> {
        self.startup_timeout.map(|ms| Duration::from_millis(ms.into()))
    }
}

#[derive(clap::Args)]
struct ReportFormat {
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the result as one web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Give this engine this rating, which the others follow [default: this engine's levels, under the standard rules]
    #[arg(long = "anchor", value_name = "NAME=ELO")]
    anchors: Vec<Anchor>,
}

impl ReportFormat {
    fn options(&self) -> ReportOptions {
        ReportOptions { anchors: self.anchors.clone(), lists_games: self.html.is_some() }
    }

    fn require_safe_page(&self, out: Option<&Path>) -> anyhow::Result<()> {
        self.html.iter().try_for_each(|path| require_safe_output(path, OutputKind::Page, &[], out))
    }

    fn publish(&self, report: &Report, passed: bool) -> anyhow::Result<ExitCode> {
        let mut output = Output::default();
        if self.json {
            output.line(serde_json::json!(report));
        } else {
            output.line(report.to_string().trim_end());
        }
        if let Some(path) = &self.html {
            super::files::write_file(path, report.html())?;
        }
        output.conclude(passed)
    }
}

/// Standard output for a check, which goes on to its verdict even if nobody reads.
#[derive(Default)]
struct Output {
    error: Option<io::Error>,
}

impl Output {
    fn line(&mut self, text: impl Display) {
        if self.error.is_none() {
            self.error = writeln!(io::stdout(), "{text}").err();
        }
    }

    fn conclude(self, passed: bool) -> anyhow::Result<ExitCode> {
        conclude(passed, self.error.map_or(Ok(()), Err))
    }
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
