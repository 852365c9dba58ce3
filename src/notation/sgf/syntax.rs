//! SGF's syntax, with no knowledge of the game.
//!
//! The main line of a game is all that comes before its first closing bracket,
//! so reading needs no tree and no recursion.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{is_not, take_while};
use nom::character::complete::{alpha1, anychar, char};
use nom::combinator::{recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::RecordError;
use crate::text::quoted;

/// The deepest that variations may lie inside each other.
const MAX_NESTING: usize = 1000;
/// Room for every property of FF[4] in one node, many times over.
const MAX_PROPERTIES: usize = 1000;

pub struct Node<'a> {
    /// Where the node's text ends in the file.
    pub end: usize,
    properties: Vec<Property<'a>>,
}

pub struct Property<'a> {
    name: String,
    /// The first value, as written.
    raw: &'a str,
    /// Where that value lies in the file.
    pub span: Range<usize>,
    pub has_more_values: bool,
}

impl Node<'_> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Property<'_>> {
        self.properties.iter().filter(move |property| property.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&Property<'_>> {
        self.all(name).next()
    }
}

impl Property<'_> {
    /// The value without its escapes and soft line breaks.
    pub fn text(&self) -> String {
        let (mut text, mut chars) = (String::new(), self.raw.chars());
        while let Some(c) = chars.next() {
            match if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) } {
                Some(c) if c.is_ascii_whitespace() && c != '\n' => text.push(' '),
                other => text.extend(other),
            }
        }
        text
    }

    /// The value on one line: SGF's SimpleText.
    pub fn line(&self) -> String {
        self.text().replace('\n', " ").trim().to_owned()
    }
}

/// Text as it must stand between square brackets.
pub fn escape(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(crate::text::printable).collect();
    lines.join("\n").replace('\\', "\\\\").replace(']', "\\]")
}

#[derive(Clone)]
enum Token<'a> {
    Open,
    Close,
    Node,
    /// The name, the first value, and the number of further values.
    Property(&'a str, &'a str, usize),
}

fn blank(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace)(input)
}

fn bracketed(input: &str) -> IResult<&str, &str> {
    let content = many0_count(alt((is_not("\\]"), recognize((char('\\'), anychar)))));
    delimited((blank, char('[')), recognize(content), char(']')).parse(input)
}

fn token(input: &str) -> IResult<&str, Token<'_>> {
    let values = (bracketed, many0_count(bracketed));
    let property = (alpha1, values).map(|(name, (first, more))| Token::Property(name, first, more));
    let marks = (
        value(Token::Open, char('(')),
        value(Token::Close, char(')')),
        value(Token::Node, char(';')),
    );
    preceded(blank, alt(marks).or(property)).parse(input)
}

/// Calls `visit` on each node of the first game's main line, and checks the
/// syntax of the rest of that game.
pub fn walk_main_line<'a>(
    file: &'a str,
    mut visit: impl FnMut(&Node<'a>) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    let opens_game = |&at: &usize| file[at + 1..].trim_start().starts_with(';');
    let start = file.match_indices('(').map(|found| found.0).find(opens_game);
    let start =
        start.ok_or_else(|| RecordError::new(file, 0, "no SGF game: one starts with '(;'"))?;
    let (mut rest, mut depth) = (&file[start..], 0);
    let (mut node, mut on_main_line) = (None::<Node>, true);
    loop {
        let at = file.len() - rest.len();
        let fail =
            |why: &str| Err(RecordError::new(file, file.len() - rest.trim_start().len(), why));
        let Ok((after, token)) = token(rest) else {
            return match rest.trim_start() {
                "" => fail("the record is cut short: a ')' is missing"),
                rest if !rest.contains(']') => fail("the record is cut short: a ']' is missing"),
                rest => fail(&format!("this is not SGF: {}", quoted(rest))),
            };
        };
        if let Token::Property(name, raw, more) = token {
            match &mut node {
                Some(node) if node.properties.len() < MAX_PROPERTIES => {
                    let from = raw.as_ptr().addr() - file.as_ptr().addr();
                    node.properties.push(Property {
                        name: identifier(name),
                        raw,
                        has_more_values: more > 0,
                        span: from..from + raw.len(),
                    });
                }
                Some(_) => {
                    return fail(&format!("a node has more than {MAX_PROPERTIES} properties"));
                }
                None => return fail("a property stands outside any node: a ';' is missing"),
            }
        } else if let Some(finished) = node.take().filter(|_| on_main_line) {
            visit(&Node { end: at, ..finished })?;
        }
        match token {
            Token::Node => node = Some(Node { end: at, properties: Vec::new() }),
            Token::Open if depth == MAX_NESTING => {
                return fail(&format!(
                    "variations are nested deeper than the limit of {MAX_NESTING}"
                ));
            }
            Token::Open => depth += 1,
            Token::Close if depth == 1 => return Ok(()),
            Token::Close => (depth, on_main_line) = (depth - 1, false),
            Token::Property(..) => {}
        }
        rest = after;
    }
}

/// Old files pad names with lower-case letters (`Black` for `B`); others lower them whole.
fn identifier(name: &str) -> String {
    match name.replace(|c: char| c.is_ascii_lowercase(), "") {
        capitals if capitals.is_empty() => name.to_ascii_uppercase(),
        capitals => capitals,
    }
}
