//! Regression files: commands with the replies that they must get.

mod from_record;
mod junit;
mod script;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
pub use from_record::script_of;
pub use junit::junit;
#[cfg(fuzzing)]
pub use script::parse as parse_script;
use script::{Kind, Step, expecting};

use super::client::{GtpConnection, Launcher, Reply};
use crate::storage;
use crate::text::printable;

pub struct FileResult {
    pub path: PathBuf,
    pub cases: Vec<Case>,
    seconds: f64,
}

/// A test, or an unnumbered command that failed.
pub struct Case {
    pub name: String,
    pub line: usize,
    pub verdict: Verdict,
}

pub enum Verdict {
    Passed,
    /// With the report to show.
    Failed(String),
    KnownFailure,
    UnexpectedPass,
    Updated,
}

/// The files named, and the `.tst` files below the folders named, in order.
pub fn find_files(path: &Path, found: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    if !path.is_dir() {
        found.push(path.to_owned());
        return Ok(());
    }
    let entries: Result<Vec<_>, _> = path.read_dir().and_then(Iterator::collect);
    let mut entries = entries.with_context(|| format!("cannot read {}", path.display()))?;
    entries.sort_by_key(std::fs::DirEntry::path);
    for entry in entries {
        // A link to a folder is not followed, since it may lead in a circle.
        let (path, is_folder) = (entry.path(), entry.file_type()?.is_dir());
        if is_folder
            || (!path.is_dir()
                && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tst")))
        {
            find_files(&path, found)?;
        }
    }
    Ok(())
}

pub struct TestFile {
    path: PathBuf,
    text: String,
    steps: Vec<Step>,
}

impl TestFile {
    pub fn read(path: &Path) -> anyhow::Result<TestFile> {
        let context = || format!("cannot read {}", path.display());
        let text = storage::read_text(path).with_context(context)?;
        Ok(TestFile {
            path: path.to_owned(),
            steps: script::parse(&text).with_context(context)?,
            text,
        })
    }

    /// Runs the file in a fresh engine. With `update`, replies that differ become the expected ones.
    pub fn run(&self, launcher: &Launcher, update: bool) -> anyhow::Result<FileResult> {
        let (started, mut engine) = (Instant::now(), launcher.connect()?);
        let (mut cases, mut lines) =
            (Vec::new(), self.text.lines().map(str::to_owned).collect::<Vec<_>>());
        let mut intact = true;
        for step in &self.steps {
            let name =
                step.number.iter().chain([&step.command]).cloned().collect::<Vec<_>>().join(" ");
            let answer = engine.ask(&self.localised(&step.command));
            let verdict = match (&answer, &step.expectation) {
                (Ok(answer), None) if step.number.is_none() && answer.success => continue,
                (Ok(answer), Some(expected)) if expected.known_failure => {
                    if expected.accepts(answer) {
                        Verdict::UnexpectedPass
                    } else {
                        Verdict::KnownFailure
                    }
                }
                (Ok(answer), Some(expected)) if expected.accepts(answer) => Verdict::Passed,
                (Ok(answer), _) if update && update_line(&mut lines, step, answer) => {
                    Verdict::Updated
                }
                (Ok(answer), _) => {
                    let actual = if answer.success {
                        answer.text.clone()
                    } else {
                        format!("? {}", answer.text)
                    };
                    Verdict::Failed(self.report(step, &name, &actual, &board(&mut engine)))
                }
                (Err(fault), _) => {
                    Verdict::Failed(self.report(step, &name, &fault.to_string(), ""))
                }
            };
            cases.push(Case { name, line: step.line, verdict });
            // What follows a failed set-up would fail for no reason of its own.
            if answer.is_err() || step.number.is_none() {
                intact = false;
                break;
            }
        }
        if intact {
            engine.quit();
        }
        if cases.iter().any(|case| matches!(case.verdict, Verdict::Updated)) {
            let text = lines.join("\n") + "\n";
            storage::write_whole(&self.path, text.as_bytes())
                .with_context(|| format!("cannot write {}", self.path.display()))?;
        }
        Ok(FileResult { path: self.path.clone(), cases, seconds: started.elapsed().as_secs_f64() })
    }

    /// A record named in `loadsgf` is looked for beside the file first, as `gogui-regress` does.
    fn localised(&self, command: &str) -> String {
        let (_, name, arguments) = crate::protocol::split_line(command);
        if name.eq_ignore_ascii_case("loadsgf") {
            let arguments = arguments.trim();
            for (file, number) in [(arguments, "")].into_iter().chain(arguments.rsplit_once(' ')) {
                let beside = self.path.with_file_name(file.trim().trim_matches('"'));
                if beside.is_file() {
                    return format!("{name} {} {number}", beside.display()).trim_end().to_owned();
                }
            }
        }
        command.to_owned()
    }

    fn report(&self, step: &Step, name: &str, actual: &str, board: &str) -> String {
        let expected = match (&step.expectation, &step.number) {
            (Some(expected), _) => &expected.text,
            (None, Some(_)) => "a line #? [PATTERN] after this test; --update adds it",
            (None, None) => "success (the rest of the file was not run)",
        };
        let actual = actual.replace('\n', "\n            ");
        let report = format!(
            "{}:{}: {name}\n  expected: {expected}\n  actual:   {actual}\n{board}",
            self.path.display(),
            step.line
        );
        report.lines().map(printable).collect::<Vec<_>>().join("\n")
    }
}

fn board(engine: &mut GtpConnection) -> String {
    let drawing = engine.lists("showboard").then(|| engine.ask("showboard").ok()).flatten();
    drawing
        .filter(|answer| answer.success)
        .map(|answer| answer.indent + &answer.text)
        .unwrap_or_default()
}

/// Makes a test expect this answer, unless that would change what kind of test it is.
fn update_line(lines: &mut [String], step: &Step, answer: &Reply) -> bool {
    let exact = expecting(answer.success, &answer.text);
    match &step.expectation {
        None if step.number.is_some() => lines[step.line - 1] += &format!("\n{exact}"),
        Some(old) if old.kind == if answer.success { Kind::Matches } else { Kind::Fails } => {
            lines[old.line - 1] = exact
        }
        _ => return false,
    }
    true
}
