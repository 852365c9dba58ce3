//! A clock, as people type it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit0, digit1, one_of, space0};
use nom::combinator::{opt, recognize, value};
use nom::multi::{fold_many1, many_m_n};
use nom::sequence::{preceded, terminated};
use serde::{Deserialize, Serialize};

use crate::grammar::{Parsed, whole};

const MOST_SECONDS: f64 = 1e6;

/// A time for the game, and a gain after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub main_ms: u64,
    pub increment_ms: u64,
}

impl TimeControl {
    pub fn main(self) -> Duration {
        Duration::from_millis(self.main_ms)
    }

    pub fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms)
    }

    /// The main time and the increment, in seconds that print without a rounding error.
    pub(super) fn seconds(self) -> [f64; 2] {
        [self.main_ms, self.increment_ms].map(|ms| ms as f64 / 1000.0)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [main, increment] = self.seconds();
        write!(f, "clock {main}+{increment} s")
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        let milliseconds = |seconds: f64| (seconds * 1000.0).round() as u64;
        whole((time, opt(preceded((space0, char('+')), time))), text)
            .ok()
            .map(|(main, increment)| [main, increment.unwrap_or(0.0)])
            .filter(|times| times.iter().all(|&seconds| seconds <= MOST_SECONDS))
            .map(|times| times.map(milliseconds))
            .filter(|&[main_ms, _]| main_ms > 0)
            .map(|[main_ms, increment_ms]| TimeControl { main_ms, increment_ms })
            .ok_or("give seconds for the game and for each move, such as 10+0.1, 1:30+1 or 5m+3s")
    }
}

/// In seconds: `1:30`, `1m30s` or `90`.
fn time(input: &str) -> Parsed<'_, f64> {
    let with_units = fold_many1((number, unit), || 0.0, |sum, (count, unit)| sum + count * unit);
    alt((on_a_dial, with_units, number)).parse(input)
}

/// `M:SS` or `H:MM:SS`.
fn on_a_dial(input: &str) -> Parsed<'_, f64> {
    (many_m_n(1, 2, terminated(number, char(':'))), number)
        .map_opt(|(mut parts, seconds)| {
            parts.push(seconds);
            let total = parts.iter().fold(0.0, |sum, part| 60.0 * sum + part);
            parts[1..].iter().all(|&part| part < 60.0).then_some(total)
        })
        .parse(input)
}

fn unit(input: &str) -> Parsed<'_, f64> {
    let units = alt((
        value(0.001, tag_no_case("ms")),
        value(60.0, alt((tag_no_case("min"), tag_no_case("m")))),
        value(1.0, alt((tag_no_case("sec"), tag_no_case("s")))),
        value(3600.0, tag_no_case("h")),
    ));
    preceded(space0, units).parse(input)
}

/// With a decimal point or comma. `1,500` is none, since it may be a thousand and a half.
fn number(input: &str) -> Parsed<'_, f64> {
    let digits = alt((recognize((digit0, one_of(".,"), digit1)), digit1));
    let read = |text: &str| {
        let may_group_thousands = text.split_once(',').is_some_and(|(before, after)| {
            after.len() == 3 && !before.trim_start_matches('0').is_empty()
        });
        text.replace(',', ".").parse().ok().filter(|_| !may_group_thousands)
    };
    preceded(space0, digits).map_opt(read).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_type_them() {
        for (texts, main_ms, increment_ms) in [
            (&["10+0.1", "10+0,1", "10s+0.1s", " 10 S + 100 ms ", "10+.1"][..], 10_000, 100),
            (&["1:30+1", "90+1", "1m30s+1sec", "1,5 min+0:01", "0:01:30+1"], 90_000, 1000),
            (&["1h", "1:00:00", "60m+0"], 3_600_000, 0),
            (&["2,5+0,005"], 2500, 5),
        ] {
            for text in texts {
                assert_eq!(text.parse(), Ok(TimeControl { main_ms, increment_ms }), "{text}");
            }
        }
        for text in ["", "0+1", "1:60", "1m30", "1,500", "40/60", "10+", "-1", "1+1+1", "1000h"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
