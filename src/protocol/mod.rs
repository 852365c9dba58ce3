//! The command loop: a line, a parsed command, the session, a reply.

mod console;
mod failure;
mod gtp;
mod lines;
mod session;

use std::io;

pub use console::Console;
pub use failure::Failure;
pub use session::Session;

/// Answers commands until `quit` or the end of the input.
pub fn serve(session: Session, console: Console) -> io::Result<()> {
    gtp::Gtp::new(session, console).serve()
}
