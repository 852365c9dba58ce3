//! The `#?` line after a test.

use anyhow::{Context, bail, ensure};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, space0};
use nom::combinator::{opt, rest, value};
use regex::{Regex, RegexBuilder};

use crate::game::Move;
use crate::grammar::whole;
use crate::referee::client::Reply;

/// What means something else in a regular expression.
const SPECIAL: &str = r"\.+*?()|[]{}^$";

pub struct Expectation {
    pub line: usize,
    /// As written, after the `#?`.
    pub text: String,
    pub known_failure: bool,
    demand: Demand,
}

enum Demand {
    /// `[re]`
    Matches(String),
    /// `[!re]`
    Differs(String),
    /// `[?re]`
    Fails(String),
    /// `best [MOVE ...]`
    Best(Vec<Move>),
    /// `avoid [MOVE ...]`
    Avoid(Vec<Move>),
}

#[derive(Clone, Copy)]
enum Form {
    Matches,
    Differs,
    Fails,
    Best,
    Avoid,
}

/// The form, what the brackets hold, and whether a `*` follows them.
fn split(text: &str) -> Option<(Form, &str, bool)> {
    let of_moves =
        alt((value(Form::Best, tag_no_case("best")), value(Form::Avoid, tag_no_case("avoid"))));
    let of_pattern = opt(alt((value(Form::Differs, char('!')), value(Form::Fails, char('?')))));
    let opening = alt((
        (of_moves, space0, char('[')).map(|(form, ..)| form),
        (char('['), space0, of_pattern).map(|(.., form)| form.unwrap_or(Form::Matches)),
    ));
    let (form, rest) = whole((opening, rest), text).ok()?;
    let (inside, mark) = rest.rsplit_once(']')?;
    matches!(mark.trim(), "" | "*").then_some((form, inside, mark.trim() == "*"))
}

impl Expectation {
    pub fn parse(line: usize, text: &str) -> anyhow::Result<Expectation> {
        let (form, inside, known_failure) = split(text).context(
            "an expected reply is written #? [PATTERN], #? best [MOVES] or #? avoid [MOVES], with a \
             * after it for a known failure",
        )?;
        let demand = match form {
            Form::Matches => Demand::Matches(read_pattern(inside)?),
            Form::Differs => Demand::Differs(read_pattern(inside)?),
            Form::Fails => Demand::Fails(read_pattern(inside)?),
            Form::Best => Demand::Best(read_moves(inside)?),
            Form::Avoid => Demand::Avoid(read_moves(inside)?),
        };
        Ok(Expectation { line, text: text.to_owned(), known_failure, demand })
    }

    /// The moves of a test of play; none for any other test.
    pub fn moves(&self) -> &[Move] {
        match &self.demand {
            Demand::Best(moves) | Demand::Avoid(moves) => moves,
            _ => &[],
        }
    }

    pub fn accepts(&self, reply: &Reply) -> bool {
        let played = || reply.text.parse::<Move>().ok().filter(|_| reply.success);
        match &self.demand {
            Demand::Matches(pattern) => reply.success && is_match(pattern, &reply.text),
            Demand::Differs(pattern) => reply.success && !is_match(pattern, &reply.text),
            Demand::Fails(pattern) => !reply.success && is_match(pattern, &reply.text),
            Demand::Best(moves) => played().is_some_and(|played| moves.contains(&played)),
            Demand::Avoid(moves) => played().is_some_and(|played| !moves.contains(&played)),
        }
    }

    /// Why it cannot simply be replaced by this reply, if it cannot.
    pub fn reason_to_keep(&self, reply: &Reply) -> Option<&'static str> {
        match &self.demand {
            Demand::Matches(_) if !reply.success => Some("a success must not become a failure"),
            Demand::Fails(_) if reply.success => Some("a failure must not become a success"),
            Demand::Matches(pattern) | Demand::Fails(pattern) if is_one_text(pattern) => None,
            Demand::Best(_) | Demand::Avoid(_) => Some("it is a test of play"),
            _ => Some("it is a pattern"),
        }
    }
}

fn read_moves(list: &str) -> anyhow::Result<Vec<Move>> {
    let words = list.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty());
    let moves = words.map(str::parse).collect::<Result<Vec<Move>, _>>()?;
    ensure!(!moves.is_empty(), "a test of play needs at least one move");
    Ok(moves)
}

fn read_pattern(text: &str) -> anyhow::Result<String> {
    // Replies are trimmed, so patterns are too; but an escaped space stays whole.
    let pattern = if text.trim_end().ends_with('\\') { text.trim_start() } else { text.trim() };
    // Checked on its own, since the group around it could close a stray bracket.
    if has_special(pattern)
        && let Err(error) = Regex::new(pattern)
    {
        let message = error.to_string();
        let cause = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
        bail!("bad regular expression: {cause}");
    }
    Ok(pattern.to_owned())
}

fn has_special(pattern: &str) -> bool {
    pattern.contains(|c| SPECIAL.contains(c))
}

/// A pattern is compiled when needed and then dropped, so that a long file takes little memory.
fn is_match(pattern: &str, text: &str) -> bool {
    if !has_special(pattern) {
        return pattern == text;
    }
    let regex =
        RegexBuilder::new(&format!(r"\A(?:{pattern})\z")).dot_matches_new_line(true).build();
    regex.is_ok_and(|regex| regex.is_match(text))
}

/// Whether a pattern matches one text only, as those of [`expecting`] do.
fn is_one_text(pattern: &str) -> bool {
    let mut letters = pattern.chars();
    while let Some(c) = letters.next() {
        let is_plain = match c {
            '\\' => {
                letters.next().is_some_and(|next| !next.is_alphanumeric() || "ntx".contains(next))
            }
            _ => !SPECIAL.contains(c),
        };
        if !is_plain {
            return false;
        }
    }
    true
}

/// The line that expects exactly this reply.
pub fn expecting(success: bool, reply: &str) -> String {
    let mut line = String::from(if success { "#? [" } else { "#? [?" });
    for (index, c) in reply.char_indices() {
        match c {
            '\n' => line.push_str(r"\n"),
            _ if c.is_control() => line.push_str(&format!(r"\x{:02x}", u32::from(c))),
            _ if SPECIAL.contains(c) || (index == 0 && c == '!') => line.extend(['\\', c]),
            _ => line.push(c),
        }
    }
    line + "]"
}
