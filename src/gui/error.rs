//! Why a request failed, and its status.

use std::{fmt, io};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::game::IllegalMove;
use crate::notation::ParseError;
use crate::protocol::Failure;
use crate::record::{NavigationError, RecordError};
use crate::referee::client::{FaultKind, StartError};

#[derive(Debug)]
pub enum ApiError {
    /// What the engine would refuse too, and in the same words.
    Refused(Failure),
    /// A position or a move that cannot be read, with no phrase before the cause.
    Unreadable(ParseError),
    /// A move that cannot be recorded, with no phrase before the cause.
    Unrecordable(IllegalMove),
    BadRecord(RecordError),
    Navigation(NavigationError),
    TooLarge {
        limit: usize,
    },
    Io(io::Error),
    NoSuchFile,
    PersonToMove,
    NoGuest,
    GuestDoesNotStart(StartError),
    GuestFailed {
        engine: String,
        fault: FaultKind,
    },
    /// Where only a move can be the answer.
    GuestResigned {
        engine: String,
    },
    WorkerEnded,
}

impl ApiError {
    fn status(&self) -> StatusCode {
        match self {
            ApiError::GuestDoesNotStart(_)
            | ApiError::GuestFailed { .. }
            | ApiError::GuestResigned { .. }
            | ApiError::WorkerEnded => StatusCode::BAD_GATEWAY,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ApiError::Refused(why) => why.fmt(f),
            ApiError::Unreadable(why) => why.fmt(f),
            ApiError::Unrecordable(why) => why.fmt(f),
            ApiError::BadRecord(why) => why.fmt(f),
            ApiError::Navigation(why) => why.fmt(f),
            ApiError::TooLarge { limit } => {
                write!(f, "the record is larger than the board's limit of {} MiB", limit >> 20)
            }
            ApiError::Io(why) => why.fmt(f),
            ApiError::NoSuchFile => write!(f, "the board was given no such file"),
            ApiError::PersonToMove => write!(f, "a person chooses their own move"),
            ApiError::NoGuest => write!(f, "no other engine is seated: start the board with -e"),
            ApiError::GuestDoesNotStart(why) => why.fmt(f),
            ApiError::GuestFailed { engine, fault } => write_fault(f, engine, fault),
            ApiError::GuestResigned { engine } => write!(f, "{engine} answered 'resign'"),
            ApiError::WorkerEnded => write!(f, "the server has failed; start railroad gui again"),
        }
    }
}

fn write_fault(f: &mut fmt::Formatter<'_>, engine: &str, fault: &FaultKind) -> fmt::Result {
    match fault {
        FaultKind::Illegal(text, why) => {
            let failure = Failure::Illegal(why.clone());
            write!(f, "{engine} answered {}: {failure}", crate::text::quoted(text))
        }
        FaultKind::NotAMove(text, why) => {
            let failure = Failure::from(why.clone());
            write!(f, "{engine} answered {}: {failure}", crate::text::quoted(text))
        }
        _ => write!(f, "{engine} failed: {fault}"),
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status(), self.to_string()).into_response()
    }
}

impl<T: Into<Failure>> From<T> for ApiError {
    fn from(error: T) -> ApiError {
        ApiError::Refused(error.into())
    }
}
