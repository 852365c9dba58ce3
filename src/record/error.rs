//! Why a text is no record.

use std::fmt;

use super::header::{FORMAT_VERSION, GAME_NAME};
use super::sgf::{CharsetError, NodeId, SyntaxError};
use crate::game::IllegalMove;
use crate::notation::ParseError;
use crate::text::quoted;

/// Why a text is no record of a Rail/Road game, and on which line.
///
/// ```
/// use railroad_engine::record::Record;
///
/// let error = "(;GM[Rail/Road]\n;B[a1n-c1e])".parse::<Record>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: Option<usize>,
    cause: Cause,
}

impl RecordError {
    pub(super) fn at(file: &str, offset: usize, cause: Cause) -> RecordError {
        let line_ends = file.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        RecordError { line: Some(1 + line_ends), cause }
    }

    /// The same error, of a text that follows so many lines.
    pub(super) fn after_lines(self, lines: usize) -> RecordError {
        RecordError { line: self.line.map(|line| lines + line), ..self }
    }

    pub(super) fn of_whole(cause: Cause) -> RecordError {
        RecordError { line: None, cause }
    }

    /// A word for the kind of fault, for a program that has its own messages.
    pub(crate) fn code(&self) -> &'static str {
        match self.cause {
            Cause::TooLarge => "too_large",
            Cause::Charset(_) => "charset",
            Cause::Syntax(_) => "syntax",
            Cause::NoGameName | Cause::OtherGame(_) | Cause::SetupStones => "other_game",
            Cause::NewerFormat(_) | Cause::BadFormat(_) => "format",
            Cause::BadValue { .. } | Cause::RulesDisagree => "rules",
            Cause::TwoMoves | Cause::NoMove { .. } => "no_move",
            Cause::Illegal { .. } => "illegal_move",
        }
    }

    /// The line of the file, from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for RecordError {}

/// A cause, and where in the tree it lies.
#[derive(Debug)]
pub(super) struct Fault {
    pub node: NodeId,
    /// In the node's text.
    pub offset: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TooLarge,
    Charset(CharsetError),
    Syntax(SyntaxError),
    NoGameName,
    OtherGame(String),
    NewerFormat(u64),
    BadFormat(String),
    BadValue { property: &'static str, why: ParseError },
    RulesDisagree,
    SetupStones,
    TwoMoves,
    NoMove { number: usize, why: ParseError },
    Illegal { number: usize, written: String, why: IllegalMove },
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::TooLarge => {
                write!(f, "it is larger than the limit of {} MiB", super::Record::MAX_BYTES >> 20)
            }
            Cause::Charset(why) => why.fmt(f),
            Cause::Syntax(why) => why.fmt(f),
            Cause::NoGameName => {
                write!(f, "without GM[{GAME_NAME}] this is a record of Go, SGF's default")
            }
            Cause::OtherGame(name) if name == "1" => {
                write!(f, "this is a record of Go (GM[1]), not of {GAME_NAME}")
            }
            Cause::OtherGame(name) => {
                write!(f, "this is a record of game {}, not of {GAME_NAME}", quoted(name))
            }
            Cause::NewerFormat(version) => write!(
                f,
                "record format version {version} is newer than this program's {FORMAT_VERSION}"
            ),
            Cause::BadFormat(text) => write!(f, "{} is not a record format version", quoted(text)),
            Cause::BadValue { property, why } => write!(f, "{property}: {why}"),
            Cause::RulesDisagree => write!(f, "SZ, RU and RP disagree about the rules"),
            Cause::SetupStones => write!(f, "AB, AW and AE set up stones; give a position in RP"),
            Cause::TwoMoves => write!(f, "a node holds two moves"),
            Cause::NoMove { number, why } => write!(f, "move {number}: {why}"),
            Cause::Illegal { number, written, why } => {
                write!(f, "move {number}: {} is illegal: {why}", quoted(written))
            }
        }
    }
}
