//! `railroad regress`.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;

use super::outputs::{OutputKind, files_of_engine, require_safe_output};
use super::{Output, StartupTimeout};
use crate::cli::complain;
use crate::referee::client::{EngineCommand, EngineSetup, Launcher};
use crate::referee::regress::{CaseStatus, FileResult, Mode, PassMark, TestFile, junit};
use crate::storage;
use crate::text::shown;

/// Run regression files (.tst), each in a fresh engine
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad regress tests/regression
  railroad regress -e 'python3 bot.py' --junit report.xml games.tst
  railroad regress -e ./bot --pass-mark 90% tactics.tst")]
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
    #[command(flatten)]
    startup: StartupTimeout,
    /// Fail the tests of optional commands that the engine does not list, in place of skipping them
    #[arg(long)]
    strict: bool,
    /// How many of the tests of play must pass: a number, or a share such as 90% [default: all]
    #[arg(long, value_name = "N")]
    pass_mark: Option<PassMark>,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the actual replies into the files, after an intended change
    #[arg(long)]
    update: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let command = arguments.engine.map_or_else(EngineCommand::own, Ok)?;
    let paths = find_tests(&arguments.paths)?;
    if let Some(path) = &arguments.junit {
        let inputs = [paths.clone(), files_of_engine(&command)].concat();
        require_safe_output(path, OutputKind::Junit, &inputs, None)?;
    }
    let files: Vec<_> = paths.iter().map(|path| TestFile::read(path)).collect::<Result<_, _>>()?;
    ensure!(
        arguments.pass_mark.is_none() || files.iter().any(TestFile::has_tests_of_play),
        "--pass-mark needs tests of play: #? best [MOVES] or #? avoid [MOVES]"
    );
    let has_own_seed = command.words.iter().any(|word| word.starts_with("--seed"));
    let mode = Mode { update: arguments.update, strict: arguments.strict, seed: !has_own_seed };
    let mut setup = EngineSetup::new(command, Duration::from_millis(arguments.timeout.into()));
    setup.startup_timeout = arguments.startup.duration().unwrap_or(setup.startup_timeout);
    let launcher = Launcher::probe(setup)?;

    let mut output = Output::default();
    let mut tally = Tally { pass_mark: arguments.pass_mark, ..Tally::default() };
    let mut results = Vec::new();
    for file in &files {
        let result = file.run(&launcher, mode)?;
        tally.add(&result, &mut output);
        results.push(result);
    }
    let passed = tally.conclude(&mut output);
    if let Some(path) = &arguments.junit {
        crate::cli::files::write_file(path, junit(&results, tally.meets_pass_mark()))?;
    }
    output.conclude(passed)
}

/// Each file once, however often it is named.
fn find_tests(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        found.extend(storage::find_files(path, "tst")?);
    }
    let mut seen = HashSet::new();
    found.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    Ok(found)
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    /// The cases that the engine was asked, known failures too.
    ran: usize,
    /// Of the tests of play.
    total_of_play: usize,
    passed_of_play: usize,
    pass_mark: Option<PassMark>,
    lacking_commands: BTreeSet<String>,
}

impl Tally {
    /// Counts a file's cases, and prints what is worth saying of them.
    fn add(&mut self, result: &FileResult, output: &mut Output) {
        let path = shown(&result.path);
        let (failed_before, ran_before) = (self.failed, self.ran);
        for case in &result.cases {
            let passed_before = self.passed;
            match &case.status {
                CaseStatus::Passed => self.passed += 1,
                CaseStatus::Updated => {
                    self.passed += 1;
                    output.line(format_args!("updated {path}:{}", case.line));
                }
                CaseStatus::UnexpectedPass => {
                    self.passed += 1;
                    output.line(format_args!(
                        "note {path}:{}: this known failure passes now",
                        case.line
                    ));
                }
                CaseStatus::KnownFailure => self.skipped += 1,
                CaseStatus::Skipped(command) => {
                    self.skipped += 1;
                    self.lacking_commands.insert(command.clone());
                }
                CaseStatus::Missed(report) if self.pass_mark.is_some() => {
                    output.line(format_args!("miss {report}"));
                }
                CaseStatus::Failed(report) | CaseStatus::Missed(report) => {
                    self.failed += 1;
                    output.line(format_args!("FAIL {report}"));
                }
            }
            self.ran += usize::from(!matches!(case.status, CaseStatus::Skipped(_)));
            if case.is_test_of_play {
                self.total_of_play += 1;
                self.passed_of_play += self.passed - passed_before;
            }
        }
        let word = match (self.failed > failed_before, self.ran > ran_before) {
            (true, _) => "FAIL",
            (false, true) => "ok  ",
            (false, false) => "skip",
        };
        output.line(format_args!("{word} {path} ({} tests)", result.cases.len()));
    }

    fn meets_pass_mark(&self) -> bool {
        self.pass_mark.is_some_and(|mark| mark.is_met(self.passed_of_play, self.total_of_play))
    }

    /// Prints the totals, and says whether the run has passed.
    fn conclude(&self, output: &mut Output) -> bool {
        let Tally { passed, failed, skipped, ran, total_of_play, passed_of_play, .. } = *self;
        let commands = Vec::from_iter(self.lacking_commands.iter().cloned()).join(", ");
        if !commands.is_empty() {
            output.line(format_args!("skipped for want of: {commands} (--strict fails these)"));
        }
        if total_of_play > 0 {
            let mark = match self.pass_mark {
                Some(mark) if self.meets_pass_mark() => {
                    format!(", which meets the pass mark of {mark}")
                }
                Some(mark) => format!(", which FAILS the pass mark of {mark}"),
                None => String::new(),
            };
            output.line(format_args!("tests of play: {passed_of_play} of {total_of_play}{mark}"));
        }
        if ran == 0 && skipped > 0 {
            complain(format_args!(
                "no test ran: the engine must have, and name in list_commands: {commands}"
            ));
        } else if ran == 0 {
            complain("no tests were found: a test is a numbered command in a .tst file");
        }
        output.line(format_args!("{passed} passed, {failed} failed, {skipped} skipped"));
        ran > 0 && failed == 0 && (self.pass_mark.is_none() || self.meets_pass_mark())
    }
}
