//! The grammar of a command line. A handler names the types that it takes, and
//! each type brings its own parser.

use std::path::{Path, PathBuf};
use std::time::Duration;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::character::complete::{char, digit1, space0, space1};
use nom::combinator::{cut, eof, opt, peek, rest, value};
use nom::sequence::{delimited, preceded, terminated};

use crate::game::{Side, Size};
use crate::notation::{GameOptions, ParseError, Parsed, WrittenMove, number, whole, word};

/// A line cut into its id, its command's name and the rest.
pub fn split_line(line: &str) -> (&str, &str, &str) {
    let id = opt(terminated(digit1, alt((space1, eof))));
    let parts = whole((id, opt(word), rest), line);
    parts.map_or(("", "", ""), |(id, name, rest)| (id.unwrap_or(""), name.unwrap_or(""), rest))
}

pub trait Argument: Sized {
    fn parse(input: &str) -> Parsed<'_, Self>;

    fn parse_all(text: &str) -> Result<Self, ParseError> {
        whole(Self::parse, text)
    }
}

/// One word, read by `read`; `what` names it if it is missing.
fn one_word<'a, T>(
    input: &'a str,
    what: &str,
    read: impl Fn(&'a str) -> Result<T, ParseError>,
) -> Parsed<'a, T> {
    if input.trim().is_empty() {
        return Err(nom::Err::Failure(ParseError::new(format_args!("{what} is missing"))));
    }
    cut(word.map_res(read)).parse(input)
}

/// Makes a type an argument of one word.
macro_rules! word_argument {
    ($type:ty, $what:literal, $read:expr) => {
        impl Argument for $type {
            fn parse(input: &str) -> Parsed<'_, Self> {
                one_word(input, $what, $read)
            }
        }
    };
}

/// One word, in lower case.
pub struct Name(pub String);
/// A decimal number.
pub struct Decimal(pub f64);

word_argument!(Side, "the player", str::parse);
word_argument!(Size, "the size", str::parse);
word_argument!(WrittenMove, "the move", str::parse);
word_argument!(u32, "a number", |text| number(text, 0..=i32::MAX as u32));
word_argument!(Name, "a name", |text| Ok(Name(text.to_ascii_lowercase())));
word_argument!(Decimal, "a number", |text| {
    let finite = text.parse().ok().filter(|value: &f64| value.is_finite());
    finite.map(Decimal).ok_or_else(|| ParseError::not(text, "a number"))
});

// An overdrawn clock is an empty one, and a year is as good as for ever.
word_argument!(Duration, "a time", |text| {
    Ok(Duration::from_secs_f64(Decimal::parse_all(text)?.0.clamp(0.0, 365.0 * 86400.0)))
});

/// A player who may be left out before other arguments.
#[cfg(feature = "bot")]
pub struct OptionalPlayer(pub Option<Side>);

#[cfg(feature = "bot")]
impl Argument for OptionalPlayer {
    fn parse(input: &str) -> Parsed<'_, OptionalPlayer> {
        opt(word.map_res(str::parse)).map(OptionalPlayer).parse(input)
    }
}

impl Argument for () {
    fn parse(input: &str) -> Parsed<'_, ()> {
        Ok((input, ()))
    }
}

/// An argument that may be left off the end.
impl<T: Argument> Argument for Option<T> {
    fn parse(input: &str) -> Parsed<'_, Option<T>> {
        if input.trim().is_empty() { Ok((input, None)) } else { T::parse.map(Some).parse(input) }
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn parse(input: &str) -> Parsed<'_, Self> {
        (A::parse, B::parse).parse(input)
    }
}

impl<A: Argument, B: Argument, C: Argument> Argument for (A, B, C) {
    fn parse(input: &str) -> Parsed<'_, Self> {
        (A::parse, B::parse, C::parse).parse(input)
    }
}

/// The rest of the line.
pub struct Text(pub String);

impl Argument for Text {
    fn parse(input: &str) -> Parsed<'_, Text> {
        rest.map(|text: &str| Text(text.trim().to_owned())).parse(input)
    }
}

impl Argument for GameOptions {
    fn parse(input: &str) -> Parsed<'_, GameOptions> {
        rest.map_res(str::parse).parse(input)
    }
}

/// `[PLAYER] MOVE`.
pub struct PlayerMove(pub Option<Side>, pub WrittenMove);

impl Argument for PlayerMove {
    fn parse(input: &str) -> Parsed<'_, PlayerMove> {
        let before_a_word = preceded(peek((word, word)), Side::parse);
        let side = alt((before_a_word, word.map_res(str::parse::<Side>)));
        (opt(side), WrittenMove::parse)
            .map(|(side, written)| PlayerMove(side, written))
            .parse(input)
    }
}

/// A path: the rest of the line, spaces and all, or a text in quotes.
pub struct File(pub PathBuf);

fn in_quotes(input: &str) -> Parsed<'_, &str> {
    let between = |quote| delimited(char(quote), take_till1(move |c| c == quote), char(quote));
    let last_or_spaced = peek(alt((value((), space1), value((), eof))));
    delimited(space0, alt((between('"'), between('\''))), last_or_spaced).parse(input)
}

fn file(path: &str) -> Result<File, ParseError> {
    match path {
        "" => Err(ParseError::new("the file name is missing")),
        _ if path.contains(char::REPLACEMENT_CHARACTER) => {
            Err(ParseError::not(path, "valid UTF-8"))
        }
        _ => Ok(File(path.into())),
    }
}

impl Argument for File {
    fn parse(input: &str) -> Parsed<'_, File> {
        alt((in_quotes, rest.map(str::trim))).map_res(file).parse(input)
    }
}

/// `FILE [N]`. Without quotes, a last word of digits is N unless the whole names a file.
pub struct FileBeforeMove(pub File, pub Option<u32>);

impl Argument for FileBeforeMove {
    fn parse(input: &str) -> Parsed<'_, FileBeforeMove> {
        let is_number =
            |text: &str| text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let (path, count) = match (in_quotes(input), input.trim().rsplit_once(' ')) {
            (Ok((count, path)), _) => (path, count.trim()),
            (_, Some((path, count))) if is_number(count) && !Path::new(input.trim()).exists() => {
                (path.trim_end(), count)
            }
            _ => (input.trim(), ""),
        };
        let count = (!count.is_empty()).then(|| number(count, 1..=i32::MAX as u32)).transpose();
        let both = file(path).and_then(|file| Ok(FileBeforeMove(file, count?)));
        both.map(|both| ("", both)).map_err(nom::Err::Failure)
    }
}
