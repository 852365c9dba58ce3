//! `railroad check`.

use std::process::ExitCode;
use std::time::Duration;

use super::{Output, StartupTimeout};
use crate::notation::GameOptions;
use crate::referee::check::{ProbeStatus, check};
use crate::referee::client::{EngineCommand, EngineSetup};
use crate::text::printable;

/// Try an engine against protocol.md, and list what it gets wrong
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad check -e 'python3 bot.py'")]
pub struct Arguments {
    /// The engine's command
    #[arg(short, long, value_name = "CMD")]
    engine: EngineCommand,
    /// Also try whole games under these rules, as newgame takes them, or @FILE; may be repeated
    #[arg(long, value_name = "KEY=VALUE...", value_parser = crate::cli::rules::parse)]
    rules: Vec<GameOptions>,
    /// The time for each reply
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    #[command(flatten)]
    startup: StartupTimeout,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut setup =
        EngineSetup::new(arguments.engine, Duration::from_millis(arguments.timeout.into()));
    setup.startup_timeout = arguments.startup.duration().unwrap_or(setup.startup_timeout);
    let mut output = Output::default();
    let mut last_heading = "";
    let mut needed_faults = 0;
    let mut optional_faults = 0;
    let variants = Vec::from_iter(arguments.rules.iter().map(|options| options.rules));
    check(setup, &variants, |finding| {
        let (heading, faults) = if finding.needed_for_matches {
            ("Needed for a match", &mut needed_faults)
        } else {
            ("Optional", &mut optional_faults)
        };
        if heading != last_heading {
            output.line(heading);
            last_heading = heading;
        }
        let name = finding.name;
        match finding.status {
            ProbeStatus::Passed => output.line(format_args!("  ok    {name}")),
            ProbeStatus::Skipped => {
                output.line(format_args!("  skip  {name} (not in list_commands)"));
            }
            ProbeStatus::Failed(why) => {
                output.line(format_args!("  FAIL  {name}\n        {}", printable(&why)));
                *faults += 1;
            }
        }
    })?;
    let fitness = if needed_faults == 0 { "fit" } else { "not fit" };
    output.line(format_args!(
        "The engine is {fitness} for matches. Faults: {needed_faults} in what a match needs, \
         {optional_faults} optional."
    ));
    output.conclude(needed_faults + optional_faults == 0)
}
