//! Talking GTP to another program.

use std::fmt;
use std::io::{BufRead, Read, Write};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::TrafficLog;
use super::process::Process;
use crate::text::quoted;

/// The longest reply: seven times the longest list of legal moves.
const MAX_REPLY_BYTES: usize = 1 << 20;
/// How long an engine has to end by itself after `quit`.
const QUIT_PATIENCE: Duration = Duration::from_secs(1);

/// A command line, split as a shell would split it.
#[derive(Clone, Debug)]
pub struct EngineCommand {
    pub text: String,
    words: Vec<String>,
}

impl EngineCommand {
    /// This program, with the given arguments.
    pub fn own(arguments: &[&str]) -> anyhow::Result<EngineCommand> {
        let program = crate::os::own_program().context("cannot find this program's file")?;
        let words = [program.to_string_lossy().into_owned()]
            .into_iter()
            .chain(arguments.iter().map(|&word| word.into()));
        Ok(EngineCommand { text: "railroad".to_owned(), words: words.collect() })
    }
}

impl FromStr for EngineCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<EngineCommand, Self::Err> {
        match shlex::split(text) {
            None => Err("a quote is not closed"),
            Some(words) if words.is_empty() => Err("the command is empty"),
            Some(words) => Ok(EngineCommand { text: text.to_owned(), words }),
        }
    }
}

/// A way in which an engine fails to answer. After one, it is out of step and must be dropped.
#[derive(Debug)]
pub enum Fault {
    Ended(String),
    Silent(Duration),
    Flood,
    Unframed(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Ended(how) => write!(f, "the engine ended ({how})"),
            Fault::Silent(limit) => write!(f, "no complete reply within {} ms", limit.as_millis()),
            Fault::Flood => write!(f, "the reply is longer than {MAX_REPLY_BYTES} bytes"),
            Fault::Unframed(line) => {
                write!(f, "{} is no reply: one starts with = or ?", quoted(line))
            }
        }
    }
}

impl std::error::Error for Fault {}

#[derive(Clone, Debug)]
pub struct Answer {
    pub success: bool,
    pub id: String,
    /// Without white space at its ends.
    pub text: String,
    /// The spaces before a text that starts on a line of its own, as a drawing does.
    pub indent: String,
    /// Whether the frame was exact: nothing before it, and white space after the id.
    pub well_framed: bool,
}

pub struct Engine {
    process: Process,
    log: TrafficLog,
    timeout: Duration,
    listed: Vec<String>,
}

impl Engine {
    pub fn start(
        command: &EngineCommand,
        timeout: Duration,
        log: TrafficLog,
    ) -> Result<Engine, Fault> {
        let process = Process::start(&command.words, log.clone())
            .map_err(|error| Fault::Ended(error.to_string()))?;
        Ok(Engine { process, log, timeout, listed: Vec::new() })
    }

    /// Starts an engine and asks what it can do. One that does not survive the
    /// question is started again, and taken to know the four basic commands.
    pub fn start_and_list(
        command: &EngineCommand,
        timeout: Duration,
        log: TrafficLog,
    ) -> Result<Engine, Fault> {
        let mut engine = Engine::start(command, timeout, log.clone())?;
        match engine.ask("list_commands") {
            Ok(answer) if answer.success => {
                engine.listed =
                    answer.text.split_whitespace().map(str::to_ascii_lowercase).collect();
                Ok(engine)
            }
            Ok(_) => Ok(engine),
            Err(_) => Engine::start(command, timeout, log),
        }
    }

    /// Fails if the command ends without answering a plain `newgame`: it is not an engine at all.
    pub fn try_out(command: &EngineCommand, timeout: Duration) -> anyhow::Result<()> {
        let mut engine = Engine::start(command, timeout, TrafficLog::default());
        match engine.as_mut().map_err(|fault| fault.to_string()).map(|engine| engine.ask("newgame"))
        {
            Err(how) | Ok(Err(Fault::Ended(how))) => {
                anyhow::bail!("cannot start engine {}: {how}", quoted(&command.text))
            }
            Ok(_) => Ok(()),
        }
    }

    pub fn lists(&self, command: &str) -> bool {
        self.listed.iter().any(|listed| listed == command)
    }

    pub fn ask(&mut self, command: &str) -> Result<Answer, Fault> {
        self.ask_within(command, self.timeout)
    }

    pub fn ask_within(&mut self, command: &str, limit: Duration) -> Result<Answer, Fault> {
        let deadline = Instant::now() + limit;
        self.log.note('<', command);
        self.process.set_deadline(Some(deadline));
        let input = self.process.input.as_mut();
        let sent =
            input.is_some_and(|input| input.write_all(format!("{command}\n").as_bytes()).is_ok());
        let answer = if sent { self.read_answer() } else { Ok(None) };
        self.process.set_deadline(None);
        if Instant::now() >= deadline {
            return Err(Fault::Silent(limit));
        }
        answer?.ok_or_else(|| Fault::Ended(self.process.describe_end()))
    }

    /// `None` at the end of the output.
    fn read_answer(&mut self) -> Result<Option<Answer>, Fault> {
        let mut output = self.process.output.by_ref().take(MAX_REPLY_BYTES as u64);
        let (mut reply, mut stray_lines) = (Vec::new(), false);
        loop {
            let start = reply.len();
            if output.read_until(b'\n', &mut reply).is_err()
                || reply[start..].last() != Some(&b'\n')
            {
                return if output.limit() == 0 { Err(Fault::Flood) } else { Ok(None) };
            }
            match (start, &reply[start..]) {
                (0, b"\n" | b"\r\n") => (reply, stray_lines) = (Vec::new(), true),
                (_, b"\n" | b"\r\n") => break,
                (0, [b'=' | b'?', ..]) | (1.., _) => {}
                (0, line) => {
                    let line = String::from_utf8_lossy(line).trim().to_owned();
                    self.log.note('>', &line);
                    return Err(Fault::Unframed(line));
                }
            }
        }
        let reply = String::from_utf8_lossy(&reply).replace('\r', "");
        self.log.note('>', reply.trim_end());
        let text = reply[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        Ok(Some(Answer {
            success: reply.starts_with('='),
            id: reply[1..reply.len() - text.len()].to_owned(),
            text: text.trim().to_owned(),
            indent: text[..text.len() - text.trim_start().len()]
                .rsplit_once('\n')
                .unwrap_or_default()
                .1
                .to_owned(),
            well_framed: !stray_lines && text.starts_with(char::is_whitespace),
        }))
    }

    /// Closes the engine's input.
    pub fn hang_up(&mut self) {
        self.process.input = None;
    }

    /// The exit status, if the engine ends by itself soon.
    pub fn exit_status(&self) -> Option<std::process::ExitStatus> {
        self.process.wait(QUIT_PATIENCE)
    }

    /// Lets the engine end in its own way; dropping it just kills it.
    pub fn quit(mut self) {
        if self.ask_within("quit", QUIT_PATIENCE).is_ok() {
            self.hang_up();
            self.exit_status();
        }
    }
}
