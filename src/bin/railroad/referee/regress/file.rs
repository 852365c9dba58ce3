//! Running one file.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;

use super::case::{Case, CaseStatus, FileResult};
use super::examinee::{Answer, Examinee};
use super::expectation::expecting;
use super::script::{self, Step};
use crate::referee::client::{Launcher, Reply};
use crate::storage;
use crate::text::printable;

#[derive(Clone, Copy)]
pub struct Mode {
    /// Whether replies that differ become the expected ones.
    pub update: bool,
    /// Whether a test fails, and is not skipped, if the engine lacks an optional command.
    pub strict: bool,
    /// Whether the engine is given a seed.
    pub seed: bool,
}

pub struct TestFile {
    path: PathBuf,
    text: String,
    steps: Vec<Step>,
}

impl TestFile {
    pub fn read(path: &Path) -> anyhow::Result<TestFile> {
        let cannot_read = || format!("cannot read {}", path.display());
        let text = storage::read_text(path).with_context(cannot_read)?;
        let steps = script::parse(&text).with_context(cannot_read)?;
        Ok(TestFile { path: path.to_owned(), text, steps })
    }

    pub fn has_tests_of_play(&self) -> bool {
        self.steps.iter().any(Step::is_test_of_play)
    }

    /// Runs the file in a fresh engine.
    pub fn run(&self, launcher: &Launcher, mode: Mode) -> anyhow::Result<FileResult> {
        let started = Instant::now();
        let mut run = Run {
            path: &self.path,
            mode,
            examinee: Examinee::new(launcher.connect()?),
            lines: self.text.lines().map(str::to_owned).collect(),
        };
        if mode.seed && run.examinee.seed(&self.steps).is_err() {
            // An engine need not survive a command that the file does not have.
            run.examinee = Examinee::new(launcher.connect()?);
        }
        let cases = run.all(&self.steps)?;
        if cases.iter().any(|case| matches!(case.status, CaseStatus::Updated)) {
            let text = run.lines.join("\n") + "\n";
            storage::require_utf8(&self.text)
                .and_then(|()| storage::write_whole(&self.path, text.as_bytes()))
                .with_context(|| format!("cannot write {}", self.path.display()))?;
        }
        Ok(FileResult { path: self.path.clone(), cases, time: started.elapsed() })
    }
}

struct Run<'a> {
    path: &'a Path,
    mode: Mode,
    examinee: Examinee,
    /// The file's, with any updates.
    lines: Vec<String>,
}

impl Run<'_> {
    fn all(&mut self, steps: &[Step]) -> anyhow::Result<Vec<Case>> {
        let mut cases = Vec::new();
        for step in steps {
            let started = Instant::now();
            let answer = self.examinee.run(step, self.path)?;
            let time = started.elapsed();
            let status = self.judge(step, &answer);
            let has_failed = matches!(status, CaseStatus::Failed(_));
            if step.number.is_some() || has_failed {
                let is_test_of_play = step.is_test_of_play();
                cases.push(Case {
                    name: step.title(),
                    line: step.line,
                    time,
                    is_test_of_play,
                    status,
                });
            }
            match answer {
                Answer::Fault(_) => return Ok(cases),
                // What follows a failed set-up would fail for no reason of its own.
                _ if has_failed && step.number.is_none() => return Ok(cases),
                Answer::Reply(reply) if reply.success => self.examinee.follow(step, &reply),
                _ => {}
            }
        }
        self.examinee.quit();
        Ok(cases)
    }

    fn judge(&mut self, step: &Step, answer: &Answer) -> CaseStatus {
        let reply = match answer {
            Answer::Reply(reply) => reply,
            Answer::Fault(fault) => {
                return CaseStatus::Failed(self.report(step, &fault.to_string(), ""));
            }
            Answer::Lacks(command) if self.mode.strict => {
                let actual = format!("the engine does not list {command}");
                return CaseStatus::Failed(self.report(step, &actual, ""));
            }
            Answer::Lacks(command) => return CaseStatus::Skipped(command.clone()),
        };
        let is_illegal = self.examinee.has_moved_illegally(step, reply);
        if is_illegal && !step.expectation.as_ref().is_some_and(|test| test.known_failure) {
            let actual = format!("{}, which is illegal", reply.text);
            return CaseStatus::Failed(self.report(step, &actual, ""));
        }
        let Some(expected) = &step.expectation else {
            let is_set_up = step.number.is_none() && reply.success;
            return if is_set_up { CaseStatus::Passed } else { self.update_or_fail(step, reply) };
        };
        if let Some(wrong) =
            expected.moves().iter().find(|&&one| self.examinee.is_illegal(step, one))
        {
            let actual = format!("{wrong} is not legal here, so the test itself is wrong");
            return CaseStatus::Failed(self.report(step, &actual, ""));
        }
        match (expected.accepts(reply) && !is_illegal, expected.known_failure) {
            (true, false) => CaseStatus::Passed,
            (true, true) => CaseStatus::UnexpectedPass,
            (false, true) => CaseStatus::KnownFailure,
            (false, false) => self.update_or_fail(step, reply),
        }
    }

    fn update_or_fail(&mut self, step: &Step, reply: &Reply) -> CaseStatus {
        let mut actual =
            if reply.success { reply.text.clone() } else { format!("? {}", reply.text) };
        if self.mode.update && step.number.is_some() {
            match self.update(step, reply) {
                Ok(()) => return CaseStatus::Updated,
                Err(reason) => actual += &format!("\n(not updated: {reason})"),
            }
        }
        let board = self.examinee.board();
        let report = self.report(step, &actual, &board);
        if step.is_test_of_play() && reply.success {
            CaseStatus::Missed(report)
        } else {
            CaseStatus::Failed(report)
        }
    }

    /// Makes a test expect this reply, unless that would hide a mistake or lose a pattern.
    fn update(&mut self, step: &Step, reply: &Reply) -> Result<(), &'static str> {
        if !reply.success && (reply.is_unknown_command() || !self.examinee.knows(step)) {
            return Err("the command is unknown");
        }
        let exact = expecting(reply.success, &reply.text);
        match &step.expectation {
            Some(old) => {
                old.reason_to_keep(reply).map_or(Ok(()), Err)?;
                self.lines[old.line - 1] = exact;
            }
            None => self.lines[step.line - 1] += &format!("\n{exact}"),
        }
        Ok(())
    }

    fn report(&self, step: &Step, actual: &str, board: &str) -> String {
        let expected = match (&step.expectation, &step.number) {
            (Some(expected), _) => &expected.text,
            (None, Some(_)) => "a line #? [PATTERN] after this test; --update adds it",
            (None, None) => "success (the rest of the file was not run)",
        };
        let report = format!(
            "{}:{}: {}\n  expected: {expected}\n  actual:   {}\n{board}",
            self.path.display(),
            step.line,
            step.title(),
            actual.replace('\n', "\n            ")
        );
        report.lines().map(printable).collect::<Vec<_>>().join("\n")
    }
}
