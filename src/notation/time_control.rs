//! A clock, as people type it.

use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{alpha1, char, digit0, digit1, one_of, space0};
use nom::combinator::{opt, recognize};
use nom::multi::{fold_many1, many_m_n};
use nom::sequence::{preceded, terminated};

use super::ParseError;
use crate::game::TimeControl;
use crate::grammar::{Parsed, whole};

const MOST_SECONDS: f64 = 1e6;

/// A time for the game and a gain after each move, such as `10+0.1`, `1:30+1` or `5m+3s`. A number
/// without a unit is seconds.
impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TimeControl, ParseError> {
        read_time_control(text, 1.0).ok_or_else(|| {
            ParseError::new(
                "give seconds for the game and for each move, such as 10+0.1, 1:30+1 or 5m+3s",
            )
        })
    }
}

/// `unit` is the seconds that a main time without a unit counts in: engines get seconds, and people minutes.
pub(crate) fn read_time_control(text: &str, unit: f64) -> Option<TimeControl> {
    let times = (time(unit), opt(preceded((space0, char('+')), time(1.0))));
    let (main, increment) = whole(times, text).ok()?;
    let [main, increment] = [main, increment.unwrap_or(0.0)].map(|seconds| {
        (seconds <= MOST_SECONDS).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
    });
    Some(TimeControl::fischer(main.filter(|main| !main.is_zero())?, increment?))
}

/// In seconds: `1:30`, `1m30s` or `90`.
fn time<'a>(bare_unit: f64) -> impl Parser<&'a str, Output = f64, Error = ParseError> {
    let with_units = fold_many1((number, unit), || 0.0, |sum, (count, unit)| sum + count * unit);
    alt((on_a_dial, with_units, number.map(move |count| count * bare_unit)))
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
    let seconds = |name: &str| match name.to_ascii_lowercase().as_str() {
        "ms" => Some(0.001),
        "s" | "sec" | "secs" | "second" | "seconds" | "seconde" | "secondes" => Some(1.0),
        "m" | "mn" | "min" | "mins" | "minute" | "minutes" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    preceded(space0, alpha1).map_opt(seconds).parse(input)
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
                let [main, increment] = [main_ms, increment_ms].map(Duration::from_millis);
                assert_eq!(text.parse(), Ok(TimeControl::fischer(main, increment)), "{text}");
            }
        }
        for text in ["", "0+1", "1:60", "1m30", "1,500", "40/60", "10+", "-1", "1+1+1", "1000h"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
