//! Results as JUnit XML, which CI services display.

use std::collections::HashMap;
use std::time::Duration;

use super::case::{Case, CaseStatus, FileResult};
use crate::text::{shown, xml_escaped};

/// `forgives_misses` says that a pass mark was met.
pub fn junit(files: &[FileResult], forgives_misses: bool) -> String {
    let suites: String = files.iter().map(|file| suite(file, forgives_misses)).collect();
    let cases = files.iter().flat_map(|file| &file.cases);
    let totals = totals(cases, files.iter().map(|file| file.time).sum(), forgives_misses);
    let head = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    format!("{head}\n<testsuites name=\"railroad regress\" {totals}>\n{suites}</testsuites>\n")
}

enum Verdict<'a> {
    Passed,
    Skipped(String),
    Failed(&'a str),
}

fn verdict(case: &Case, forgives_misses: bool) -> Verdict<'_> {
    match &case.status {
        CaseStatus::Passed | CaseStatus::UnexpectedPass | CaseStatus::Updated => Verdict::Passed,
        CaseStatus::KnownFailure => Verdict::Skipped("known failure".into()),
        CaseStatus::Skipped(command) => {
            Verdict::Skipped(format!("the engine does not list {command}"))
        }
        CaseStatus::Missed(_) if forgives_misses => {
            Verdict::Skipped("missed, within the pass mark".into())
        }
        CaseStatus::Failed(report) | CaseStatus::Missed(report) => Verdict::Failed(report),
    }
}

fn totals<'a>(
    cases: impl Iterator<Item = &'a Case>,
    time: Duration,
    forgives_misses: bool,
) -> String {
    let verdicts: Vec<_> = cases.map(|case| verdict(case, forgives_misses)).collect();
    let skipped = verdicts.iter().filter(|each| matches!(each, Verdict::Skipped(_))).count();
    let failures = verdicts.iter().filter(|each| matches!(each, Verdict::Failed(_))).count();
    let (tests, time) = (verdicts.len(), time.as_secs_f64());
    format!(
        r#"tests="{tests}" skipped="{skipped}" failures="{failures}" errors="0" time="{time:.3}""#
    )
}

fn suite(file: &FileResult, forgives_misses: bool) -> String {
    let path = xml_escaped(&shown(&file.path));
    let mut uses = HashMap::<&str, usize>::new();
    for case in &file.cases {
        *uses.entry(&case.name).or_default() += 1;
    }
    let totals = totals(file.cases.iter(), file.time, forgives_misses);
    let mut xml = format!("  <testsuite name=\"{path}\" {totals}>\n");
    for case in &file.cases {
        // A name without its line stays the same when the file is edited, so histories hold.
        let name = match uses[case.name.as_str()] {
            1 => xml_escaped(&case.name),
            _ => format!("{} # line {}", xml_escaped(&case.name), case.line),
        };
        let content = match verdict(case, forgives_misses) {
            Verdict::Passed => String::new(),
            Verdict::Skipped(why) => format!("<skipped message=\"{}\"/>", xml_escaped(&why)),
            Verdict::Failed(report) => {
                format!("<failure message=\"line {}\">{}</failure>", case.line, xml_escaped(report))
            }
        };
        let time = case.time.as_secs_f64();
        xml += &format!(
            "    <testcase name=\"{name}\" classname=\"{path}\" time=\"{time:.3}\">{content}</testcase>\n"
        );
    }
    xml + "  </testsuite>\n"
}
