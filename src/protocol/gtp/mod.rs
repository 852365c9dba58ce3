//! GTP version 2: framing, and dispatch through the command tables.

#[cfg(feature = "bot")]
mod analysis_commands;
mod arguments;
#[cfg(feature = "bot")]
mod bot_commands;
mod clock_commands;
mod engine_commands;
mod game_commands;
mod gogui;
mod json_commands;
mod query_commands;
mod record_commands;
#[cfg(feature = "bot")]
mod search_words;

use std::io;

use super::lines::Line;
use super::{Console, Files};
use crate::game::Side;
use crate::session::Session;
use crate::text::printable;
use crate::view::{Failure, FailureKind};
pub use arguments::split_line;

pub type Reply = Result<String, Failure>;

/// One row of a command table, which gives dispatch, `list_commands` and `help`.
pub struct Command {
    /// The name, then the arguments.
    usage: &'static str,
    summary: &'static str,
    run: fn(&mut Gtp, &str) -> Reply,
}

impl Command {
    fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// A table from rows of `"usage" => handler, "summary";`. The line is parsed
/// into the handler's argument type before the handler runs.
macro_rules! commands {
    ($($usage:literal => $handler:expr, $summary:literal;)*) => {
        &[$($crate::protocol::gtp::Command {
            usage: $usage,
            summary: $summary,
            run: |gtp, text| $crate::protocol::gtp::call(gtp, text, $handler),
        }),*]
    };
}
use commands;

fn call<A: arguments::Argument>(
    gtp: &mut Gtp,
    text: &str,
    handler: fn(&mut Gtp, A) -> Reply,
) -> Reply {
    handler(gtp, A::parse_all(text)?)
}

const TABLES: &[&[Command]] = &[
    game_commands::COMMANDS,
    record_commands::COMMANDS,
    query_commands::COMMANDS,
    json_commands::COMMANDS,
    #[cfg(not(feature = "bot"))]
    commands! {
        "genmove [PLAYER]" => |_, arguments::Text(_)| Err(super::no_bot()), "Fails: this build has no bot.";
        "reg_genmove [PLAYER]" => |_, arguments::Text(_)| Err(super::no_bot()), "Fails likewise.";
        "hint [PLAYER]" => |_, arguments::Text(_)| Err(super::no_bot()), "Fails likewise.";
    },
    #[cfg(feature = "bot")]
    bot_commands::COMMANDS,
    #[cfg(feature = "bot")]
    analysis_commands::COMMANDS,
    clock_commands::COMMANDS,
    engine_commands::COMMANDS,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Plain,
    GoGui,
}

pub struct Gtp {
    pub session: Session,
    console: Console,
    files: Box<dyn Files>,
    dialect: Dialect,
    clicks: gogui::Clicks,
    /// The start of a record that is being sent in parts.
    record_parts: Vec<u8>,
    /// Why the last command failed, if it did.
    last_failure: Option<Failure>,
    /// The id of the command being answered.
    id: String,
    /// Whether its reply has been begun already.
    streaming: bool,
    quitting: bool,
}

impl Gtp {
    pub fn new(session: Session, console: Console, files: Box<dyn Files>, dialect: Dialect) -> Gtp {
        Gtp {
            session,
            console,
            files,
            dialect,
            clicks: gogui::Clicks::default(),
            record_parts: Vec::new(),
            last_failure: None,
            id: String::new(),
            streaming: false,
            quitting: false,
        }
    }

    /// An engine without streams, for a caller that uses [`Gtp::execute`].
    pub fn detached(session: Session) -> Gtp {
        Gtp::new(
            session,
            Console::new(io::empty(), io::sink(), false),
            Box::new(super::Disk),
            Dialect::Plain,
        )
    }

    pub(super) fn serve(mut self) -> io::Result<()> {
        while !self.quitting {
            super::ponder(&mut self.session, &mut self.console);
            let reply = match self.console.next_line() {
                Line::Command(line) => self.execute(&line),
                Line::TooLong(start) => {
                    let (id, name, _) = split_line(&start);
                    self.id = if name.is_empty() { "" } else { id }.to_owned();
                    Err(super::line_too_long())
                }
                Line::Interrupt | Line::Blank => continue,
                Line::End => break,
            };
            self.send_reply(&reply)?;
            self.last_failure = reply.err();
        }
        Ok(())
    }

    /// Runs one command line, and gives its reply without the frame.
    pub fn execute(&mut self, line: &str) -> Reply {
        let (id, name, arguments) = split_line(line);
        id.clone_into(&mut self.id);
        self.clicks.keep_up_with(self.session.revision());
        (self.find(name)?.run)(self, arguments)
    }

    /// The dialect's rows, then the common ones.
    fn rows(&self) -> impl Iterator<Item = &'static Command> + use<> {
        let own = match self.dialect {
            Dialect::Plain => &[],
            Dialect::GoGui => gogui::TABLES,
        };
        own.iter().chain(TABLES).copied().flatten()
    }

    /// The rows that no earlier row hides.
    fn commands(&self) -> impl Iterator<Item = &'static Command> {
        let mut seen = std::collections::HashSet::new();
        self.rows().filter(move |row| seen.insert(row.name()))
    }

    fn find(&self, name: &str) -> Result<&'static Command, Failure> {
        let found = self.rows().find(|command| command.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| super::unknown_command(name))
    }

    /// A player who was left out of a command is the side to move.
    fn side_or_turn(&self, side: Option<Side>) -> Side {
        side.unwrap_or(self.session.position().turn())
    }

    /// Sends the first line of a successful reply, whose other lines will follow as they come.
    fn begin_streaming(&mut self) -> io::Result<()> {
        self.streaming = true;
        self.console.send(&format!("={} \n", self.id))
    }

    /// The one place where replies end, so none can hold an empty line.
    fn send_reply(&mut self, reply: &Reply) -> io::Result<()> {
        let text = match reply {
            Ok(text) if std::mem::take(&mut self.streaming) => text.clone(),
            Ok(text) => format!("={} {text}", self.id),
            Err(failure) => format!("?{} {}", self.id, printable(&failure.to_string())),
        };
        let lines = text.split('\n').filter(|line| !line.trim().is_empty());
        self.console.send(&lines.flat_map(|line| [line, "\n"]).chain(["\n"]).collect::<String>())
    }
}

fn done() -> Reply {
    Ok(String::new())
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> Reply {
    Ok(items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator))
}
