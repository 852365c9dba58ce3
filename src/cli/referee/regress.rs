//! `railroad regress`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use crate::referee::client::{EngineCommand, EngineSetup, Launcher};
use crate::referee::regress::{TestFile, Verdict, find_files, junit};

/// Run regression files (.tst), each in a fresh engine
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad regress tests/regression
  railroad regress -e 'python3 bot.py' --junit report.xml games.tst")]
pub struct Arguments {
    /// Files, or folders to search for .tst files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The engine to test [default: this one]
    #[arg(short, long, value_name = "CMD")]
    engine: Option<EngineCommand>,
    /// The time for each reply
    #[arg(long, value_name = "MS", default_value_t = 30_000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the actual replies into the files, after an intended change
    #[arg(long)]
    update: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut paths = Vec::new();
    arguments.paths.iter().try_for_each(|path| find_files(path, &mut paths))?;
    let files: Vec<_> = paths.iter().map(|path| TestFile::read(path)).collect::<Result<_, _>>()?;
    if let Some(path) = &arguments.junit {
        super::require_safe_output(path, super::OutputKind::Junit, &paths, None)?;
    }
    let timeout = Duration::from_millis(arguments.timeout.into());
    let command = arguments.engine.map_or_else(|| EngineCommand::own(&["--seed", "1"]), Ok)?;
    let launcher = Launcher::probe(EngineSetup::new(command, timeout))?;

    let (mut results, mut printed) = (Vec::new(), Ok(()));
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for file in &files {
        let (result, mut text) = (file.run(&launcher, arguments.update)?, String::new());
        let (path, failed_before) = (crate::cli::shown(&result.path), failed);
        for case in &result.cases {
            let (count, note) = match &case.verdict {
                Verdict::Passed => (&mut passed, None),
                Verdict::KnownFailure => (&mut skipped, None),
                Verdict::Failed(report) => (&mut failed, Some(format!("FAIL {report}"))),
                Verdict::Updated => (&mut passed, Some(format!("updated {path}:{}", case.line))),
                Verdict::UnexpectedPass => (
                    &mut passed,
                    Some(format!("note {path}:{}: this known failure passes now", case.line)),
                ),
            };
            *count += 1;
            text.extend(note.map(|note| note + "\n"));
        }
        let word = if failed == failed_before { "ok  " } else { "FAIL" };
        printed = printed.and_then(|()| {
            writeln!(io::stdout(), "{text}{word} {path} ({} tests)", result.cases.len())
        });
        results.push(result);
    }
    arguments.junit.iter().try_for_each(|path| crate::cli::write_file(path, junit(&results)))?;
    let found_tests = passed + failed + skipped > 0;
    if !found_tests {
        crate::cli::complain("no tests were found: a test is a numbered command in a .tst file");
    }
    let summary = || writeln!(io::stdout(), "{passed} passed, {failed} failed, {skipped} skipped");
    super::conclude(found_tests && failed == 0, printed.and_then(|()| summary()))
}
