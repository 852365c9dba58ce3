use std::fmt;

use nom::error::ErrorKind;

use crate::text::quoted;

/// Text that does not mean what was wanted. The message says what would.
///
/// ```
/// use railroad_engine::game::Side;
///
/// let error = "river".parse::<Side>().unwrap_err();
/// assert_eq!(error.to_string(), "'river' is not a player: use rail or road");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    /// GTP has its own words for a board size that is well formed but unplayable.
    pub(crate) is_about_size: bool,
}

impl ParseError {
    /// For a parser of one's own.
    pub fn new(message: impl fmt::Display) -> ParseError {
        ParseError { message: message.to_string(), is_about_size: false }
    }

    /// `'text' is not <wanted>`.
    pub fn not(text: &str, wanted: impl fmt::Display) -> ParseError {
        ParseError::new(format_args!("{} is not {wanted}", quoted(text)))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

impl nom::error::ParseError<&str> for ParseError {
    fn from_error_kind(input: &str, _: ErrorKind) -> ParseError {
        match input.trim() {
            "" => ParseError::new("something is missing"),
            rest => ParseError::new(format_args!("unexpected {}", quoted(rest))),
        }
    }

    fn append(_: &str, _: ErrorKind, inner: ParseError) -> ParseError {
        inner
    }
}

impl nom::error::FromExternalError<&str, ParseError> for ParseError {
    fn from_external_error(_: &str, _: ErrorKind, error: ParseError) -> ParseError {
        error
    }
}
