//! The command loop: a line, a parsed command, the session, a reply.
//! GTP, GoGui's form of it, and UGI are thin dialects over one session.

mod console;
mod failure;
mod files;
mod gtp;
mod json;
mod lines;
#[cfg(feature = "bot")]
mod options;
#[cfg(feature = "bot")]
pub mod study;
mod ugi;

use std::io;

pub use console::Console;
pub use failure::Failure;
pub use files::{Disk, Files};
#[cfg(feature = "referee")]
pub use gtp::split_line;
pub use gtp::{Dialect, Gtp};
use lines::Line;
#[cfg(feature = "referee")]
pub use lines::clean;

use crate::session::Session;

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

/// Lets the bot think on the opponent's time, until there is input.
#[cfg_attr(not(feature = "bot"), expect(unused_variables))]
fn ponder(session: &mut Session, console: &mut Console) {
    #[cfg(feature = "bot")]
    session.ponder(|| console.is_quiet());
}
