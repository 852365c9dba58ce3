//! The pieces that the line-based grammars share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::{char, space0, space1};
use nom::combinator::{all_consuming, eof, peek, rest};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{Finish, IResult, Parser};

use crate::notation::ParseError;

pub type Parsed<'a, T> = IResult<&'a str, T, ParseError>;

/// The next run of characters without white space.
pub fn word(input: &str) -> Parsed<'_, &str> {
    preceded(take_while(char::is_whitespace), take_till1(char::is_whitespace)).parse(input)
}

/// This word, in any letter case.
pub fn keyword<'a>(wanted: &'static str) -> impl Parser<&'a str, Output = (), Error = ParseError> {
    word.map_opt(move |found: &str| found.eq_ignore_ascii_case(wanted).then_some(()))
}

/// Runs a parser that must use up the text, but for white space at its end.
pub fn whole<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = ParseError>,
    text: &'a str,
) -> Result<T, ParseError> {
    let mut parser = all_consuming(terminated(parser, take_while(char::is_whitespace)));
    Ok(parser.parse(text).finish()?.1)
}

/// A whole number within a range.
pub fn number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, ParseError>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        ParseError::not(text, format_args!("a whole number from {least} to {most}"))
    })
}

/// The `key=value` words of a text, in lower case. No key may come twice.
pub fn settings(text: &str) -> Result<Vec<(String, String)>, ParseError> {
    let mut found: Vec<(String, String)> = Vec::new();
    for setting in text.split_whitespace() {
        let pair = separated_pair(take_till1(|c| c == '='), char('='), rest);
        let (key, value) =
            whole(pair, setting).map_err(|_| ParseError::not(setting, "of the form key=value"))?;
        let key = key.to_ascii_lowercase();
        if found.iter().any(|(earlier, _)| *earlier == key) {
            return Err(ParseError::not(&key, "allowed twice"));
        }
        // No grammar has this many keys; stopping keeps the check above cheap.
        if found.len() == 32 {
            break;
        }
        found.push((key, value.to_ascii_lowercase()));
    }
    Ok(found)
}

/// A path: the rest of the line, spaces and all, or a text in quotes.
pub fn file_name(input: &str) -> Parsed<'_, PathBuf> {
    alt((in_quotes, rest.map(str::trim))).map_res(path).parse(input)
}

/// A text between single or double quotes, which are a word's ends.
pub fn in_quotes(input: &str) -> Parsed<'_, &str> {
    let between = |quote| delimited(char(quote), take_till1(move |c| c == quote), char(quote));
    delimited(space0, alt((between('"'), between('\''))), peek(alt((space1, eof)))).parse(input)
}

pub fn path(text: &str) -> Result<PathBuf, ParseError> {
    match text {
        "" => Err(ParseError::new("the file name is missing")),
        _ if text.contains(char::REPLACEMENT_CHARACTER) => {
            Err(ParseError::not(text, "valid UTF-8"))
        }
        _ => Ok(text.into()),
    }
}
