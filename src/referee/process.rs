//! A child process that cannot block its controller for longer than allowed.

use std::io::{self, BufReader, Read};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::TrafficLog;
use crate::os;

const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// How much of a process's standard error is logged, and how much is kept to explain its end.
const LOGGED_ERROR_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 300;

/// Reads and writes simply block. A watchdog thread ends the process when a
/// deadline passes, which closes the pipes and so frees them; in the usual case
/// a command then costs no thread switch.
pub struct Process {
    pub input: Option<ChildStdin>,
    pub output: BufReader<ChildStdout>,
    state: Arc<Mutex<State>>,
    error_reader: Option<JoinHandle<()>>,
}

struct State {
    child: Child,
    deadline: Option<Instant>,
    last_errors: Vec<u8>,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    pub fn start(words: &[String], log: TrafficLog) -> io::Result<Process> {
        let mut command = os::contained(words)?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (input, output, errors) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (output, errors) = output.zip(errors).ok_or(io::ErrorKind::BrokenPipe)?;
        let state = Arc::new(Mutex::new(State { child, deadline: None, last_errors: Vec::new() }));
        let (watched, drained) = (Arc::downgrade(&state), Arc::clone(&state));
        let mut process =
            Process { input, output: BufReader::new(output), state, error_reader: None };
        process.error_reader =
            Some(thread::Builder::new().spawn(move || drain(errors, &drained, &log))?);
        thread::Builder::new().spawn(move || {
            while let Some(state) = watched.upgrade() {
                let mut guard = lock(&state);
                if guard.deadline.take_if(|deadline| *deadline <= Instant::now()).is_some() {
                    os::terminate(&mut guard.child);
                }
                drop(guard);
                thread::sleep(WATCH_INTERVAL);
            }
        })?;
        Ok(process)
    }

    /// The process is ended if this moment passes before the next call.
    pub fn set_deadline(&self, deadline: Option<Instant>) {
        lock(&self.state).deadline = deadline;
    }

    /// The exit status, if the process ends by itself within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = lock(&self.state).child.try_wait().ok()?;
            if status.is_some() || started.elapsed() >= patience {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// How a process that has closed its pipes ended, with its last words.
    pub fn describe_end(&mut self) -> String {
        let Some(status) = self.wait(Duration::from_secs(1)) else {
            return "it closed its pipes".to_owned();
        };
        let started = Instant::now();
        while self.error_reader.as_ref().is_some_and(|reader| !reader.is_finished())
            && started.elapsed() < WATCH_INTERVAL * 10
        {
            thread::yield_now();
        }
        let errors = String::from_utf8_lossy(&lock(&self.state).last_errors).into_owned();
        match errors.lines().rfind(|line| !line.trim().is_empty()) {
            Some(line) => format!("{status}; {}", crate::text::printable(line.trim())),
            None => status.to_string(),
        }
    }
}

fn drain(mut errors: ChildStderr, state: &Mutex<State>, log: &TrafficLog) {
    let (mut buffer, mut total) = ([0; 1 << 14], 0usize);
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        total = total.saturating_add(count);
        if total <= LOGGED_ERROR_BYTES {
            log.note('!', &String::from_utf8_lossy(&buffer[..count]));
        }
        let kept = &mut lock(state).last_errors;
        kept.extend_from_slice(&buffer[..count]);
        kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        os::terminate(&mut lock(&self.state).child);
        if self.wait(Duration::from_secs(5)).is_none() {
            log::warn!("an engine would not end");
        }
    }
}
