//! The command loops on the program's streams: GTP, which the library answers, UGI, and
//! `railroad analyze`.

#[cfg(feature = "bot")]
pub mod analyze;
#[cfg(any(feature = "bot", feature = "referee"))]
pub mod commands;
mod console;
mod files;
mod lines;
mod ugi;

use std::io;

pub use console::Console;
pub use files::Disk;

use crate::gtp::{Engine, Files, Line};
use crate::session::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Plain,
    GoGui,
}

/// An engine that is called, and has no streams.
#[cfg(feature = "referee")]
pub type Reference = Engine<String>;

#[cfg(feature = "referee")]
pub fn reference() -> Reference {
    Engine::new(Session::new(None), String::new()).with_files(Disk)
}

/// Answers commands until `quit` or the end of the input. A first command of
/// `ugi` chooses that protocol in place of `dialect`.
pub fn serve(
    session: Session,
    mut console: Console,
    files: impl Files + 'static,
    dialect: Dialect,
) -> io::Result<()> {
    let mut first = console.next_line();
    while first == Line::Blank {
        first = console.next_line();
    }
    let is_ugi = matches!(&first, Line::Command(command) if command.eq_ignore_ascii_case("ugi"));
    console.waiting.push_front(first);
    if is_ugi {
        return ugi::Ugi::new(session, console).serve();
    }
    let mut engine = Engine::new(session, console).with_files(files);
    if dialect == Dialect::GoGui {
        engine = engine.for_gogui();
    }
    while !engine.has_quit() {
        engine.ponder();
        let line = engine.controller.next_line();
        engine.answer(line);
    }
    engine.controller.failure.map_or(Ok(()), Err)
}
