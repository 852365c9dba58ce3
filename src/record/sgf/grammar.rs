//! The grammar of a property, and the escapes in its values.

use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::{alpha1, anychar, char};
use nom::combinator::{iterator, recognize};
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::text::printable;

/// An escaped space, which stands for an empty line where there can be none.
const EMPTY_LINE: &str = "\\ ";

/// A property as it stands in a file.
#[derive(Clone, Copy)]
pub struct RawProperty<'a> {
    pub identifier: &'a str,
    pub first_value: &'a str,
    /// With their brackets.
    pub further_values: &'a str,
}

pub fn property(input: &str) -> IResult<&str, RawProperty<'_>> {
    let (rest, (identifier, first_value, further_values)) =
        (alpha1, value, recognize(many0_count(value))).parse(input)?;
    Ok((rest, RawProperty { identifier, first_value, further_values }))
}

pub fn values(input: &str) -> impl Iterator<Item = &str> {
    iterator(input, value)
}

fn value(input: &str) -> IResult<&str, &str> {
    let plain = take_till1(|c| c == '\\' || c == ']');
    let content = many0_count(alt((plain, recognize((char('\\'), anychar)))));
    let opening = (take_while(char::is_whitespace), char('['));
    delimited(opening, recognize(content), char(']')).parse(input)
}

/// Text as it must stand between square brackets.
pub fn escape(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    lines.join("\n").replace('\\', "\\\\").replace(']', "\\]")
}

/// A value without its escapes and soft line breaks.
pub fn unescape(value: &str) -> String {
    if !value.bytes().any(|byte| byte == b'\\' || byte.is_ascii_control()) {
        return value.to_owned();
    }
    let mut text = String::new();
    let lines: Vec<_> =
        value.split('\n').map(|line| if line == EMPTY_LINE { "" } else { line }).collect();
    let value = lines.join("\n");
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        let meant = if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) };
        match meant {
            Some(c) if c.is_ascii() && c.is_whitespace() && c != '\n' => text.push(' '),
            Some(c) => text.push(c),
            None => {}
        }
    }
    text
}

/// A property's text, with an escape in each blank line of its values.
pub fn fill_blank_lines(property: &str) -> String {
    let mut lines = Vec::new();
    let mut is_in_value = false;
    for line in property.split('\n') {
        lines.push(match line {
            "" if is_in_value => EMPTY_LINE.to_owned(),
            _ if is_in_value && line.trim().is_empty() => format!("\\{line}"),
            _ => line.to_owned(),
        });
        let mut chars = line.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => drop(chars.next()),
                '[' => is_in_value = true,
                ']' => is_in_value = false,
                _ => {}
            }
        }
    }
    lines.join("\n")
}
