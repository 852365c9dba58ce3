//! The grammar of a command line. A handler names the types that it takes, and
//! each type brings its own parser.

use std::path::{Path, PathBuf};
use std::time::Duration;

use nom::Parser;
use nom::combinator::{cut, rest};

use crate::game::{Side, Size, Tile};
use crate::grammar::{Parsed, file_name, in_quotes, number, path, whole, word};
use crate::notation::{GameOptions, ParseError, PlayerMove};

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
word_argument!(Tile, "the tile", str::parse);
word_argument!(Size, "the size", str::parse);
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

impl Argument for PlayerMove {
    fn parse(input: &str) -> Parsed<'_, PlayerMove> {
        rest.map_res(str::parse).parse(input)
    }
}

impl Argument for PathBuf {
    fn parse(input: &str) -> Parsed<'_, PathBuf> {
        file_name(input)
    }
}

/// `FILE [N]`. Without quotes, a last word of digits may be N or the end of the name.
pub struct FileBeforeMove {
    path: String,
    number: String,
    /// All the words as one name, if they can be read like that too.
    whole: Option<String>,
}

impl Argument for FileBeforeMove {
    fn parse(input: &str) -> Parsed<'_, FileBeforeMove> {
        let is_number =
            |text: &str| text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let words = input.trim();
        let (path, number, whole) = match (in_quotes(input), words.rsplit_once(' ')) {
            (Ok((number, path)), _) => (path, number.trim(), None),
            (_, Some((path, number))) if is_number(number) => {
                (path.trim_end(), number, Some(words.to_owned()))
            }
            _ => (words, "", None),
        };
        Ok(("", FileBeforeMove { path: path.to_owned(), number: number.to_owned(), whole }))
    }
}

impl FileBeforeMove {
    /// The file and N. The whole is the name if such a file exists.
    pub fn resolve(
        self,
        exists: impl Fn(&Path) -> bool,
    ) -> Result<(PathBuf, Option<u32>), ParseError> {
        if let Some(whole) = self.whole.filter(|whole| exists(Path::new(whole))) {
            return Ok((path(&whole)?, None));
        }
        let file = path(&self.path)?;
        if self.number.is_empty() {
            return Ok((file, None));
        }
        Ok((file, Some(number(&self.number, 1..=i32::MAX as u32)?)))
    }
}
