//! Why a command failed, and the protocol's words for it.

use std::fmt;

use super::lines::MAX_LINE_BYTES;
use crate::game::{Cell, IllegalLine, IllegalMove};
use crate::notation::{ParseError, Unresolved};
use crate::record::{FileError, NavigationError, RecordError};
#[cfg(feature = "bot")]
use crate::session::{OptionError, Unsolved};
use crate::storage::MAX_FILE_BYTES;
use crate::text::quoted;

/// As text it is a fixed phrase, and then the cause.
#[derive(Debug)]
pub enum Failure {
    UnknownCommand(String),
    Syntax(ParseError),
    LineTooLong,
    Illegal(IllegalMove),
    IllegalLine(IllegalLine),
    Unresolved(Unresolved),
    /// In GoGui's dialect, a click that leads to no placement.
    UnmarkedPoint(Cell),
    CannotUndo(NavigationError),
    CannotGo(NavigationError),
    CannotEdit(NavigationError),
    BadRecord(RecordError),
    RecordTooLong,
    CannotLoad(FileError),
    CannotSave(FileError),
    TooMuchWork {
        depth: u32,
        limit: u64,
    },
    #[cfg(feature = "bot")]
    BadOption(OptionError),
    #[cfg(feature = "bot")]
    Unsolved(Unsolved),
    #[cfg(not(feature = "bot"))]
    NoBot,
}

impl Failure {
    /// The words that a controller can rely on.
    pub fn phrase(&self) -> &'static str {
        match self {
            Failure::UnknownCommand(_) => "unknown command",
            Failure::Syntax(why) if why.is_about_size => "unacceptable size",
            Failure::Syntax(_) | Failure::LineTooLong => "syntax error",
            Failure::Illegal(_) | Failure::IllegalLine(_) | Failure::UnmarkedPoint(_) => {
                "illegal move"
            }
            Failure::Unresolved(why) => why.phrase(),
            Failure::CannotUndo(_) => "cannot undo",
            Failure::CannotGo(_) => "no such move",
            Failure::CannotEdit(_) => "cannot change record",
            Failure::BadRecord(_) | Failure::RecordTooLong => "cannot load record",
            Failure::CannotLoad(_) => "cannot load file",
            Failure::CannotSave(_) => "cannot save file",
            Failure::TooMuchWork { .. } => "too much work",
            #[cfg(feature = "bot")]
            Failure::BadOption(_) => "syntax error",
            #[cfg(feature = "bot")]
            Failure::Unsolved(Unsolved::Interrupted) => "interrupted",
            #[cfg(feature = "bot")]
            Failure::Unsolved(Unsolved::OutOfTime(_)) => "out of time",
            #[cfg(not(feature = "bot"))]
            Failure::NoBot => "no bot",
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.phrase())?;
        match self {
            Failure::UnknownCommand(name) => f.write_str(&quoted(name)),
            Failure::Syntax(why) => why.fmt(f),
            Failure::LineTooLong => write!(f, "the line is longer than {MAX_LINE_BYTES} bytes"),
            Failure::Illegal(why) => why.fmt(f),
            Failure::IllegalLine(why) => why.fmt(f),
            Failure::Unresolved(why) => why.fmt(f),
            Failure::UnmarkedPoint(cell) => write!(f, "{cell} is not one of the marked points"),
            Failure::CannotUndo(why) | Failure::CannotGo(why) | Failure::CannotEdit(why) => {
                why.fmt(f)
            }
            Failure::BadRecord(why) => why.fmt(f),
            Failure::RecordTooLong => {
                write!(f, "it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)
            }
            Failure::CannotLoad(why) | Failure::CannotSave(why) => why.fmt(f),
            Failure::TooMuchWork { depth, limit } => {
                write!(f, "perft {depth} would pass the limit of {limit} positions")
            }
            #[cfg(feature = "bot")]
            Failure::BadOption(why) => why.fmt(f),
            #[cfg(feature = "bot")]
            Failure::Unsolved(why) => why.fmt(f),
            #[cfg(not(feature = "bot"))]
            Failure::NoBot => write!(f, "this engine was built without the cargo feature 'bot'"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Failure {
        Failure::Syntax(error)
    }
}

impl From<IllegalMove> for Failure {
    fn from(error: IllegalMove) -> Failure {
        Failure::Illegal(error)
    }
}

impl From<Unresolved> for Failure {
    fn from(error: Unresolved) -> Failure {
        match error {
            Unresolved::Illegal(why) => Failure::Illegal(why),
            other => Failure::Unresolved(other),
        }
    }
}
