//! `railroad check`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use crate::referee::check::{Verdict, check};
use crate::referee::{Engine, EngineCommand};
use crate::text::printable;

/// Try an engine against protocol.md, and list what it gets wrong
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad check -e 'python3 bot.py'")]
pub struct Arguments {
    /// The engine's command
    #[arg(short, long, value_name = "CMD")]
    engine: EngineCommand,
    /// The time for each reply
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub fn run(Arguments { engine, timeout }: Arguments) -> anyhow::Result<ExitCode> {
    let timeout = Duration::from_millis(timeout.into());
    Engine::try_out(&engine, timeout)?;
    let (mut section, mut printed, mut faults) = (None, Ok(()), [0; 2]);
    let mut say = |line: String| {
        printed =
            std::mem::replace(&mut printed, Ok(())).and_then(|()| writeln!(io::stdout(), "{line}"))
    };
    for (index, finding) in check(&engine, timeout).enumerate() {
        if section.replace(finding.needed_for_matches) != section {
            say(if finding.needed_for_matches { "Needed for a match" } else { "Optional" }
                .to_owned());
        }
        match finding.verdict {
            Verdict::Passed => say(format!("  ok    {}", finding.name)),
            Verdict::Skipped => say(format!("  skip  {} (not in list_commands)", finding.name)),
            Verdict::Failed(why) => {
                say(format!("  FAIL  {}\n        {}", finding.name, printable(&why)));
                faults[usize::from(!finding.needed_for_matches)] += 1;
                if index == 0 {
                    say("        Nothing else can be tried until this works.".to_owned());
                    break;
                }
            }
        }
    }
    let fitness = if faults[0] == 0 { "fit" } else { "not fit" };
    say(format!(
        "The engine is {fitness} for matches. Faults: {} in what a match needs, {} optional.",
        faults[0], faults[1]
    ));
    super::conclude(faults == [0; 2], printed)
}
