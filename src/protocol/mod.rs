//! The command loop: a line, a parsed command, the session, a reply.
//! GTP, GoGui's form of it, and UGI are thin dialects over one session.

mod console;
mod failure;
mod gtp;
mod lines;
#[cfg(feature = "bot")]
mod options;
mod session;
mod ugi;

use std::io;

pub use console::Console;
pub use failure::Failure;
#[cfg(feature = "referee")]
pub use gtp::split_line;
pub use gtp::{Dialect, Gtp};
use lines::Line;
#[cfg(feature = "referee")]
pub use lines::clean;
#[cfg(feature = "bot")]
pub use options::EngineOption;
pub use session::Session;

/// Answers commands until `quit` or the end of the input. A first command of
/// `ugi` chooses that protocol in place of `dialect`.
pub fn serve(session: Session, mut console: Console, dialect: Dialect) -> io::Result<()> {
    let first = console.next_line();
    let is_ugi = matches!(&first, Line::Command(command) if command.eq_ignore_ascii_case("ugi"));
    console.waiting.push_front(first);
    if is_ugi {
        ugi::Ugi::new(session, console).serve()
    } else {
        Gtp::new(session, console, dialect).serve()
    }
}
