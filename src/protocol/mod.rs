//! The command loop: a line, a parsed command, the session, a reply.
//! GTP, GoGui's form of it, and UGI are thin dialects over one session.

#[cfg(feature = "bot")]
pub mod analyze;
mod console;
mod files;
mod gtp;
mod lines;
mod ugi;

use std::io;

pub use console::Console;
pub use files::{Disk, Files};
pub use gtp::{Dialect, Gtp, split_line};
pub use lines::clean;
use lines::{Line, MAX_LINE_BYTES};

use crate::session::Session;
use crate::text::quoted;
use crate::view::{Failure, FailureKind};

/// Answers commands until `quit` or the end of the input. A first command of
/// `ugi` chooses that protocol in place of `dialect`.
pub fn serve(
    session: Session,
    mut console: Console,
    files: Box<dyn Files>,
    dialect: Dialect,
) -> io::Result<()> {
    let mut first = console.next_line();
    while first == Line::Blank {
        first = console.next_line();
    }
    let is_ugi = matches!(&first, Line::Command(command) if command.eq_ignore_ascii_case("ugi"));
    console.waiting.push_front(first);
    if is_ugi {
        ugi::Ugi::new(session, console).serve()
    } else {
        Gtp::new(session, console, files, dialect).serve()
    }
}

fn unknown_command(name: &str) -> Failure {
    FailureKind::UnknownCommand.because(quoted(name))
}

fn line_too_long() -> Failure {
    FailureKind::SyntaxError.because(format_args!("the line is longer than {MAX_LINE_BYTES} bytes"))
}

#[cfg(not(feature = "bot"))]
pub fn no_bot() -> Failure {
    FailureKind::NoBot.because("this engine was built without the cargo feature 'bot'")
}

/// On one line, with its keys in alphabetical order.
fn json(value: impl serde::Serialize) -> String {
    serde_json::json!(value).to_string()
}

/// Lets the bot think on the opponent's time, until there is input.
#[cfg_attr(not(feature = "bot"), expect(unused_variables))]
fn ponder(session: &mut Session, console: &mut Console) {
    #[cfg(feature = "bot")]
    session.ponder(|| console.is_quiet());
}
