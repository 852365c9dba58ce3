//! What comes of running a file.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub struct FileResult {
    pub path: PathBuf,
    pub cases: Vec<Case>,
    pub time: Duration,
}

/// A test, or an unnumbered command that failed.
pub struct Case {
    pub name: String,
    pub line: usize,
    pub time: Duration,
    /// Whether it expects moves, and so counts towards a pass mark.
    pub is_test_of_play: bool,
    pub status: CaseStatus,
}

pub enum CaseStatus {
    Passed,
    /// With the report to show.
    Failed(String),
    /// A test of play that got another move, with the report. A pass mark may forgive it.
    Missed(String),
    /// With the optional command that the engine lacks.
    Skipped(String),
    KnownFailure,
    UnexpectedPass,
    Updated,
}

/// How many tests of play must pass.
#[derive(Clone, Copy)]
pub enum PassMark {
    Count(usize),
    Percent(f64),
}

impl PassMark {
    pub fn is_met(self, passed: usize, total: usize) -> bool {
        match self {
            PassMark::Count(least) => passed >= least,
            PassMark::Percent(least) => 100.0 * passed as f64 >= least * total as f64,
        }
    }
}

impl FromStr for PassMark {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PassMark, Self::Err> {
        let is_percentage = |number: &f64| (0.0..=100.0).contains(number);
        let mark = match text.strip_suffix('%') {
            Some(number) => number.parse().ok().filter(is_percentage).map(PassMark::Percent),
            None => text.parse().ok().map(PassMark::Count),
        };
        mark.ok_or("give a number of tests, such as 90, or a share, such as 90%")
    }
}

impl fmt::Display for PassMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PassMark::Count(least) => write!(f, "{least}"),
            PassMark::Percent(least) => write!(f, "{least}%"),
        }
    }
}
