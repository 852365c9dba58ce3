//! GTP version 2: framing, and dispatch through the command tables.

mod arguments;
#[cfg(feature = "bot")]
mod bot_commands;
#[cfg(not(feature = "bot"))]
#[path = "no_bot_commands.rs"]
mod bot_commands;
mod engine_commands;
mod game_commands;
mod query_commands;

use std::io;

use super::lines::{Line, MAX_LINE_BYTES};
use super::{Console, Failure, Session};
use crate::text::{printable, quoted};

type Reply = Result<String, Failure>;

/// One row of a command table, which gives dispatch, `list_commands` and `help`.
struct Command {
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

const TABLES: [&[Command]; 4] = [
    game_commands::COMMANDS,
    query_commands::COMMANDS,
    bot_commands::COMMANDS,
    engine_commands::COMMANDS,
];

pub struct Gtp {
    session: Session,
    console: Console,
    quitting: bool,
}

impl Gtp {
    pub fn new(session: Session, console: Console) -> Gtp {
        Gtp { session, console, quitting: false }
    }

    pub fn serve(mut self) -> io::Result<()> {
        while !self.quitting {
            match self.console.next_line() {
                Line::Command(line) => {
                    log::debug!("< {}", printable(&line));
                    let (id, name, arguments) = arguments::split_line(&line);
                    let reply = self.execute(name, arguments);
                    self.reply(id, reply)?;
                }
                Line::TooLong(start) => {
                    let cause = format_args!("the line is longer than {MAX_LINE_BYTES} bytes");
                    let (id, name, _) = arguments::split_line(&start);
                    self.reply(
                        if name.is_empty() { "" } else { id },
                        Err(Failure::new("syntax error", cause)),
                    )?;
                }
                Line::Interrupt => {}
                Line::End => break,
            }
        }
        Ok(())
    }

    fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        TABLES.into_iter().flatten()
    }

    fn find(&self, name: &str) -> Result<&'static Command, Failure> {
        (self.commands().find(|command| command.name().eq_ignore_ascii_case(name)))
            .ok_or_else(|| Failure::new("unknown command", quoted(name)))
    }

    fn execute(&mut self, name: &str, arguments: &str) -> Reply {
        (self.find(name)?.run)(self, arguments)
    }

    /// The one place where replies are framed, so none can hold an empty line.
    fn reply(&mut self, id: &str, reply: Reply) -> io::Result<()> {
        let (mut framed, text) = match reply {
            Ok(text) => (format!("={id} "), text),
            Err(failure) => (format!("?{id} "), printable(&failure.to_string()).into_owned()),
        };
        for (number, line) in text.split('\n').enumerate() {
            if number == 0 || !line.trim().is_empty() {
                framed.push_str(line);
                framed.push('\n');
            }
        }
        framed.push('\n');
        self.console.send(&framed)
    }
}

fn done() -> Reply {
    Ok(String::new())
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> Reply {
    Ok(items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator))
}
