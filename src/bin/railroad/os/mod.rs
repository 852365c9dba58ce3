//! All that depends on the operating system: signals, limits, pipes with time-outs, and keeping
//! child processes from outliving this one.
//!
//! Each engine runs under a supervisor, a second copy of this program. When the engine ends, when
//! the supervisor is told to stop, or when the referee dies, all that the engine started is killed.

mod activity;
#[cfg(unix)]
mod polled_pipes;
#[cfg(target_os = "linux")]
mod strays;
#[cfg(any(windows, test))]
mod threaded_pipes;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use activity::{Activity, Group, whole_cores};
#[cfg(unix)]
pub(crate) use {polled_pipes::Pipes, unix::*};
#[cfg(windows)]
pub(crate) use {threaded_pipes::Pipes, windows::*};

/// A command that runs `words` under a supervisor, with all three streams piped.
fn supervisor_command(words: &[String]) -> std::io::Result<std::process::Command> {
    use std::process::{Command, Stdio};

    let mut command = Command::new(own_program()?);
    command.arg("supervise").arg(std::process::id().to_string()).arg("--").args(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command)
}
