//! GTP's framing: a line out, a reply back.

use std::process::ExitStatus;
use std::time::Duration;

use super::fault::{FaultKind, MAX_REPLY_BYTES};
use super::process::{EXIT_PATIENCE, Process};
use super::traffic::Stream;
use crate::text::quoted;

/// Room for a move.
const USUAL_REPLY_BYTES: usize = 32;

#[derive(Clone, Debug)]
pub struct Reply {
    pub success: bool,
    pub id: String,
    /// Without white space at its ends.
    pub text: String,
    /// The spaces before a text that starts on a line of its own, as a drawing does.
    pub indent: String,
    /// Whether the frame was exact: nothing before it, and white space after the id.
    pub well_framed: bool,
}

impl Reply {
    /// One that stands for several commands.
    pub fn new(success: bool, text: &str) -> Reply {
        Reply::parse(&format!("{} {text}\n", if success { '=' } else { '?' }), false)
    }

    /// `frame` starts with `=` or `?`, and each of its lines has an end.
    fn parse(frame: &str, after_empty_lines: bool) -> Reply {
        let (mark, rest) = frame.split_at(1);
        let body = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let space = &body[..body.len() - body.trim_start().len()];
        Reply {
            success: mark == "=",
            id: rest[..rest.len() - body.len()].to_owned(),
            text: body.trim().to_owned(),
            indent: space.rsplit_once('\n').map_or("", |(_, indent)| indent).to_owned(),
            well_framed: !after_empty_lines && !space.is_empty(),
        }
    }

    /// Whether it is GTP's standard failure for a command that the engine lacks.
    pub fn is_unknown_command(&self) -> bool {
        !self.success && self.text.to_ascii_lowercase().starts_with("unknown command")
    }
}

/// A running GTP engine, spoken to in raw lines.
pub struct GtpConnection {
    pub(super) process: Process,
    timeout: Duration,
    commands: CommandList,
}

enum CommandList {
    /// The engine does not survive the question, or passes over it.
    NotAsked,
    Refused,
    Listed(Vec<String>),
}

impl GtpConnection {
    pub(super) fn new(process: Process, timeout: Duration) -> GtpConnection {
        GtpConnection { process, timeout, commands: CommandList::NotAsked }
    }

    /// Takes note of the reply to `list_commands`.
    pub(super) fn learn_commands(&mut self, reply: &Reply) {
        let names = reply.text.split_whitespace().map(str::to_owned).collect();
        self.commands =
            if reply.success { CommandList::Listed(names) } else { CommandList::Refused };
    }

    /// Whether the engine has said which commands it knows.
    pub fn has_list(&self) -> bool {
        matches!(self.commands, CommandList::Listed(_))
    }

    /// Whether only trying a command can tell if the engine knows it, and trying does no harm.
    pub fn may_be_asked_unlisted(&self) -> bool {
        matches!(self.commands, CommandList::Refused)
    }

    pub fn lists(&self, command: &str) -> bool {
        let CommandList::Listed(names) = &self.commands else { return false };
        names.iter().any(|name| name.eq_ignore_ascii_case(command))
    }

    /// Whether it has named its commands, and this is not one of them.
    pub fn rules_out(&self, command: &str) -> bool {
        let has_list = matches!(&self.commands, CommandList::Listed(names) if !names.is_empty());
        has_list && !self.lists(command)
    }

    pub fn ask(&mut self, command: &str) -> Result<Reply, FaultKind> {
        self.ask_within(command, self.timeout)
    }

    pub(super) fn ask_within(
        &mut self,
        command: &str,
        limit: Duration,
    ) -> Result<Reply, FaultKind> {
        self.process.send(command, limit)?;
        self.read_reply()
    }

    pub(super) fn read_reply(&mut self) -> Result<Reply, FaultKind> {
        let mut frame = String::with_capacity(USUAL_REPLY_BYTES);
        let mut empty_lines = 0;
        while frame.len() + empty_lines < MAX_REPLY_BYTES {
            let line = self.process.read_line()?;
            if line.is_empty() && frame.is_empty() {
                empty_lines += 1;
            } else if line.is_empty() {
                self.process.log.note(Stream::Output, frame.trim_end());
                return Ok(Reply::parse(&frame, empty_lines > 0));
            } else if frame.is_empty() && !line.starts_with(['=', '?']) {
                let line = line.into_owned();
                self.process.log.note(Stream::Output, &line);
                let line = quoted(line.trim());
                return Err(FaultKind::Nonsense(format!(
                    "{line} is no reply: one starts with = or ?"
                )));
            } else {
                frame.push_str(&line);
                frame.push('\n');
            }
        }
        Err(FaultKind::Flood)
    }

    /// Closes the engine's input.
    pub fn hang_up(&mut self) {
        self.process.close_input();
    }

    /// The exit status, if the engine ends by itself soon.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.wait(EXIT_PATIENCE)
    }

    /// Lets the engine end in its own way; dropping it just kills it.
    pub fn quit(&mut self) {
        if self.ask_within("quit", EXIT_PATIENCE).is_ok() {
            self.hang_up();
            self.exit_status();
        }
    }
}
