use std::fmt;

use super::lines::MAX_LINE_BYTES;
use crate::game::IllegalMove;
use crate::notation::ParseError;

/// Why a command failed: GTP's standard words, then the cause.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    pub fn new(standard_words: &str, cause: impl fmt::Display) -> Failure {
        Failure(format!("{standard_words}: {cause}"))
    }

    pub fn line_too_long() -> Failure {
        Failure::new("syntax error", format_args!("the line is longer than {MAX_LINE_BYTES} bytes"))
    }

    #[cfg(not(feature = "bot"))]
    pub fn no_bot() -> Failure {
        Failure::new("no bot", "this engine was built without the cargo feature 'bot'")
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Failure {
        Failure::new(if error.is_about_size { "unacceptable size" } else { "syntax error" }, error)
    }
}

impl From<IllegalMove> for Failure {
    fn from(error: IllegalMove) -> Failure {
        Failure::new("illegal move", error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Failure {}
