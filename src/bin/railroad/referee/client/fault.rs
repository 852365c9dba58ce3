//! The ways in which talking to an engine fails.

use std::fmt;
use std::time::Duration;

use crate::game::IllegalMove;
use crate::notation::ParseError;
use crate::text::quoted;

/// The longest reply: seven times the longest list of legal moves.
pub(super) const MAX_REPLY_BYTES: usize = 1 << 20;

/// A command that failed. After one, the engine may be out of step and must be dropped.
#[derive(Debug)]
pub struct Fault {
    pub command: String,
    pub kind: FaultKind,
}

#[derive(Debug)]
pub enum FaultKind {
    /// With its exit status and last words.
    Ended(String),
    Silent(Duration),
    Flood,
    /// Something that is no reply.
    Nonsense(String),
    /// Why what the engine gave for a move is none.
    NotAMove(ParseError),
    /// With the engine's reason.
    Refused(String),
    /// The move as the engine wrote it, and the rule that it breaks.
    Illegal(String, IllegalMove),
    /// An error of the referee or the machine, for which the engine is not to blame.
    System(String),
}

impl FaultKind {
    pub(super) fn during(self, command: &str) -> Fault {
        Fault { command: command.to_owned(), kind: self }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FaultKind::Ended(how) => write!(f, "the engine ended ({how})"),
            FaultKind::Silent(limit) => {
                write!(f, "no complete reply within {} ms", limit.as_millis())
            }
            FaultKind::Flood => write!(f, "the reply is longer than {MAX_REPLY_BYTES} bytes"),
            FaultKind::Nonsense(why) | FaultKind::System(why) => f.write_str(why),
            FaultKind::NotAMove(why) => why.fmt(f),
            FaultKind::Refused(reason) => f.write_str(&quoted(reason)),
            FaultKind::Illegal(text, why) => write!(f, "{}: {why}", quoted(text)),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            // The move says more than the command.
            FaultKind::Illegal(..) => self.kind.fmt(f),
            _ => write!(f, "{}: {}", self.command, self.kind),
        }
    }
}

impl std::error::Error for FaultKind {}
impl std::error::Error for Fault {}

/// Why an engine did not get as far as its first reply.
#[derive(Debug)]
pub struct StartError {
    /// The engine's command line.
    pub engine: String,
    pub cause: StartCause,
}

#[derive(Debug)]
pub enum StartCause {
    Fault(FaultKind),
    SpeaksUgi,
    SpeaksGtp,
}

impl From<FaultKind> for StartCause {
    fn from(kind: FaultKind) -> StartCause {
        StartCause::Fault(kind)
    }
}

impl From<Fault> for StartCause {
    fn from(fault: Fault) -> StartCause {
        StartCause::Fault(fault.kind)
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot start engine {}: ", quoted(&self.engine))?;
        match &self.cause {
            StartCause::Fault(FaultKind::Ended(how)) => f.write_str(how),
            StartCause::Fault(kind @ FaultKind::Silent(_)) => {
                write!(f, "{kind} (does it flush its output, or need a longer --startup-timeout?)")
            }
            StartCause::Fault(kind) => kind.fmt(f),
            StartCause::SpeaksUgi => f.write_str(
                "it speaks UGI, not GTP; for a match, enter it in a --config file with \
                 protocol = \"ugi\"",
            ),
            StartCause::SpeaksGtp => f.write_str("it speaks GTP, not UGI"),
        }
    }
}

impl std::error::Error for StartError {}
