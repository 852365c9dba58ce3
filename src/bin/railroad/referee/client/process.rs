//! A child process that exchanges lines, and cannot block its controller for longer than allowed.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{ChildStderr, ExitStatus};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::{FaultKind, MAX_REPLY_BYTES};
use super::stopwatch::Stopwatch;
use super::traces::{Tail, Traces, Transcript};
use super::traffic::{Stream, TrafficLog};
use crate::os::{Family, Pipes, Supervisor};
use crate::referee::lock;
use crate::text::printable;

/// The file handles that a running process costs us: its three streams.
pub const HANDLES_PER_ENGINE: u64 = 3;
/// How long a process has to end by itself.
pub const EXIT_PATIENCE: Duration = Duration::from_secs(1);
/// How long a supervisor has to end its engine.
const STOP_PATIENCE: Duration = Duration::from_secs(5);
/// How much of a process's standard error is logged, and how much of its last line explains its end.
const LOGGED_ERROR_BYTES: usize = 1 << 20;
const LAST_WORDS_LENGTH: usize = 300;

pub struct Process {
    supervisor: Supervisor,
    pipes: Pipes,
    /// Kept from command to command, to spare an allocation.
    outgoing: Vec<u8>,
    /// Output that has come, and how much of it has been handed out as lines.
    received: Vec<u8>,
    consumed: usize,
    /// Brings the end of the standard error, once that is closed.
    error_reader: Receiver<Vec<u8>>,
    last_errors: Vec<u8>,
    pub transcript: Transcript,
    pub stopwatch: Stopwatch,
    pub log: TrafficLog,
}

impl Process {
    pub fn start(words: &[String], folder: Option<&Path>, log: TrafficLog) -> io::Result<Process> {
        // A start needs more handles for a moment, and the budget allows for one at a time.
        static STARTING: Mutex<()> = Mutex::new(());
        let mut supervisor = {
            let _turn = lock(&STARTING);
            Supervisor::start(words, folder)?
        };
        match connect(&mut supervisor, log.clone()) {
            Ok((pipes, error_reader)) => Ok(Process {
                supervisor,
                pipes,
                outgoing: Vec::new(),
                received: Vec::new(),
                consumed: 0,
                error_reader,
                last_errors: Vec::new(),
                transcript: Transcript::default(),
                stopwatch: Stopwatch::new(),
                log,
            }),
            Err(error) => {
                supervisor.clean_up();
                Err(error)
            }
        }
    }

    /// Sends one or more lines. They, and all that is read until the next call, share the `limit`.
    pub fn send(&mut self, lines: &str, limit: Duration) -> Result<(), FaultKind> {
        self.log.note(Stream::Input, lines);
        self.outgoing.clear();
        self.outgoing.extend_from_slice(lines.as_bytes());
        self.outgoing.push(b'\n');
        self.transcript.commands.extend_from_slice(&self.outgoing);
        self.stopwatch.restart(limit);
        let mut sent = 0;
        loop {
            match self.pipes.write(&self.outgoing[sent..], self.stopwatch.patience()) {
                Ok(count) if sent + count == self.outgoing.len() => return Ok(()),
                Ok(count) => sent += count,
                Err(error) => self.survive(&error)?,
            }
            self.require_time()?;
        }
    }

    /// The next line, without its end.
    pub fn read_line(&mut self) -> Result<Cow<'_, str>, FaultKind> {
        let mut searched = 0;
        let length = loop {
            let unread = &self.received[self.consumed..];
            if let Some(offset) = unread[searched..].iter().position(|&byte| byte == b'\n') {
                break searched + offset;
            }
            searched = unread.len();
            if searched > MAX_REPLY_BYTES {
                return Err(FaultKind::Flood);
            }
            self.received.drain(..self.consumed);
            self.consumed = 0;
            self.receive()?;
        };
        let line = String::from_utf8_lossy(&self.received[self.consumed..][..length]);
        self.consumed += length + 1;
        Ok(if line.contains('\r') { line.replace('\r', "").into() } else { line })
    }

    /// Waits for more output.
    fn receive(&mut self) -> Result<(), FaultKind> {
        loop {
            match self.pipes.read(&mut self.received, self.stopwatch.patience()) {
                Ok(0) => return Err(self.explain_end()),
                Ok(_) => return self.require_time(),
                Err(error) => self.survive(&error)?,
            }
            self.require_time()?;
        }
    }

    /// Whether any output comes before the limit. It stays unread.
    pub fn has_output(&mut self) -> bool {
        self.consumed < self.received.len() || self.receive().is_ok()
    }

    fn require_time(&mut self) -> Result<(), FaultKind> {
        if self.stopwatch.tick() { Ok(()) } else { Err(FaultKind::Silent(self.stopwatch.limit())) }
    }

    /// Passes over an error of the pipes that only means "not yet".
    fn survive(&mut self, error: &io::Error) -> Result<(), FaultKind> {
        match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::Interrupted => self.require_supervisor(),
            ErrorKind::BrokenPipe => Err(self.explain_end()),
            _ => Err(FaultKind::System(format!("cannot use the engine's pipes: {error}"))),
        }
    }

    pub fn require_supervisor(&mut self) -> Result<(), FaultKind> {
        match self.supervisor.child.try_wait() {
            Ok(Some(status)) if Supervisor::was_killed(status) => {
                Err(FaultKind::System(format!("the engine's supervisor was killed ({status})")))
            }
            _ => Ok(()),
        }
    }

    pub fn family(&self) -> Family {
        self.supervisor.family()
    }

    /// Kills the process, so that its standard error is complete.
    pub fn end(&mut self) -> Traces {
        self.supervisor.stop();
        self.collect_errors(STOP_PATIENCE);
        Traces {
            commands: std::mem::take(&mut self.transcript.commands),
            errors: std::mem::take(&mut self.last_errors),
        }
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// The exit status, if the process ends by itself within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        const PAUSE: Duration = Duration::from_micros(200);
        let started = Instant::now();
        // The supervisor holds the standard error open, so its end is the moment to look.
        if self.supervisor.child.try_wait().ok()?.is_none() {
            self.collect_errors(patience);
        }
        loop {
            let status = self.supervisor.child.try_wait().ok()?;
            if status.is_some() || started.elapsed() >= patience {
                return status;
            }
            thread::sleep(PAUSE);
        }
    }

    fn collect_errors(&mut self, patience: Duration) {
        if let Ok(errors) = self.error_reader.recv_timeout(patience) {
            self.last_errors = errors;
        }
    }

    /// How a process that has closed its pipes ended, with its last words.
    fn explain_end(&mut self) -> FaultKind {
        let Some(status) = self.wait(EXIT_PATIENCE) else {
            return FaultKind::Ended("it closed its pipes".to_owned());
        };
        if let Err(killed) = self.require_supervisor() {
            return killed;
        }
        self.collect_errors(EXIT_PATIENCE);
        let errors = String::from_utf8_lossy(&self.last_errors);
        FaultKind::Ended(match errors.lines().rfind(|line| !line.trim().is_empty()) {
            Some(line) => format!("{status}; {:.LAST_WORDS_LENGTH$}", printable(line.trim())),
            None => status.to_string(),
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.supervisor.stop();
        self.wait(STOP_PATIENCE);
        self.supervisor.clean_up();
    }
}

/// Takes over the three streams.
fn connect(supervisor: &mut Supervisor, log: TrafficLog) -> io::Result<(Pipes, Receiver<Vec<u8>>)> {
    let child = &mut supervisor.child;
    let (Some(input), Some(output), Some(errors)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(ErrorKind::BrokenPipe.into());
    };
    let (sender, receiver) = channel();
    thread::Builder::new().spawn(move || sender.send(drain(errors, &log)))?;
    Ok((Pipes::new(input, output)?, receiver))
}

/// Reads all of the standard error, so that the process never waits for it. Gives its end.
fn drain(mut errors: ChildStderr, log: &TrafficLog) -> Vec<u8> {
    let mut buffer = [0; 1 << 14];
    let mut total = 0usize;
    let mut tail = Tail::default();
    loop {
        let count = match errors.read(&mut buffer) {
            Ok(count @ 1..) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            _ => return tail.last_lines(),
        };
        total = total.saturating_add(count);
        if total <= LOGGED_ERROR_BYTES {
            log.note(Stream::Errors, &String::from_utf8_lossy(&buffer[..count]));
        }
        tail.push(&buffer[..count]);
    }
}
