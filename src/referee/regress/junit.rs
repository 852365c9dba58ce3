//! Results as JUnit XML, which CI services display.

use std::collections::HashMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::case::{Case, CaseStatus, FileResult};
use crate::text::printable;

/// `forgives_misses` says that a pass mark was met.
pub fn junit(files: &[FileResult], forgives_misses: bool) -> anyhow::Result<String> {
    let mut report = Report::new("railroad regress");
    report.set_time(files.iter().map(|file| file.time).sum());
    report.add_test_suites(files.iter().map(|file| suite(file, forgives_misses)));
    Ok(report.to_string()?)
}

fn suite(file: &FileResult, forgives_misses: bool) -> TestSuite {
    let path = printable(&file.path.to_string_lossy()).into_owned();
    let mut uses = HashMap::<&str, usize>::new();
    for case in &file.cases {
        *uses.entry(&case.name).or_default() += 1;
    }
    let mut suite = TestSuite::new(&path);
    suite.set_time(file.time);
    for case in &file.cases {
        // A name without its line stays the same when the file is edited, so histories hold.
        let name = match uses[case.name.as_str()] {
            1 => case.name.clone(),
            _ => format!("{} # line {}", case.name, case.line),
        };
        let mut test = TestCase::new(name, status(case, forgives_misses));
        test.set_classname(&path).set_time(case.time);
        suite.add_test_case(test);
    }
    suite
}

fn status(case: &Case, forgives_misses: bool) -> TestCaseStatus {
    let skipped = |message: &str| {
        let mut status = TestCaseStatus::skipped();
        status.set_message(message);
        status
    };
    match &case.status {
        CaseStatus::Passed | CaseStatus::UnexpectedPass | CaseStatus::Updated => {
            TestCaseStatus::success()
        }
        CaseStatus::KnownFailure => skipped("known failure"),
        CaseStatus::Skipped(command) => skipped(&format!("the engine does not list {command}")),
        CaseStatus::Missed(_) if forgives_misses => skipped("missed, within the pass mark"),
        CaseStatus::Failed(report) | CaseStatus::Missed(report) => {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(format!("line {}", case.line)).set_description(report);
            status
        }
    }
}
