//! All that depends on the operating system: signals, and keeping child
//! processes from outliving this one.

#[cfg(not(unix))]
pub(crate) use portable::*;
#[cfg(unix)]
pub(crate) use unix::*;

/// On Unix each engine runs under a supervisor, a second copy of this program.
/// When the engine ends, when the supervisor is told to stop, or when its parent
/// dies (even of `kill -9`), it kills all that the engine started.
#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::PathBuf;
    use std::process::{Child, Command};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    const POLL_INTERVAL: Duration = Duration::from_millis(4);

    /// Makes a write past the limit on file sizes fail with an error, not kill the process.
    pub fn survive_file_size_limit() {
        if let Err(error) = signal_hook::flag::register(SIGXFSZ, Arc::default()) {
            log::warn!("cannot handle SIGXFSZ: {error}");
        }
    }

    /// This program, even if a build has replaced its file since it started.
    pub fn own_program() -> io::Result<PathBuf> {
        let path = std::env::current_exe()?;
        Ok(if path.exists() { path } else { "/proc/self/exe".into() })
    }

    /// A command that runs `words` and whose descendants all end with it.
    pub fn contained(words: &[String]) -> io::Result<Command> {
        let mut command = Command::new(own_program()?);
        // In its own group, the supervisor survives a signal to ours and can clean up.
        command
            .arg("supervise")
            .arg(std::process::id().to_string())
            .arg("--")
            .args(words)
            .process_group(0);
        Ok(command)
    }

    /// Ends a [`contained`] command. Its status can then be waited for.
    pub fn terminate(child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            // It can only fail if the process has just ended.
            let _ = process::kill_process(Pid::from_child(child), Signal::TERM);
        }
    }

    /// The supervisor. Gives the engine's exit status, as a shell would.
    pub fn supervise(parent: i32, program: &str, arguments: &[String]) -> io::Result<u8> {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGTERM, SIGINT, SIGHUP] {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        let mut engine = Command::new(program).args(arguments).process_group(0).spawn()?;
        let group = Pid::from_child(&engine);
        // The engine is not reaped yet, so that its number cannot pass to another group.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while matches!(process::waitid(WaitId::Pid(group), peek), Ok(None))
            && !stop.load(Ordering::Relaxed)
            && process::getppid() == Pid::from_raw(parent)
        {
            std::thread::sleep(POLL_INTERVAL);
        }
        // Either may find nothing left to kill.
        let _ = (process::kill_process_group(group, Signal::KILL), engine.kill());
        let status = engine.wait()?;
        #[cfg(target_os = "linux")]
        kill_adopted_children();
        Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8)
    }

    /// Kills descendants that left the engine's group. As their parents die
    /// they become this process's children, so it goes on until there are none.
    #[cfg(target_os = "linux")]
    fn kill_adopted_children() {
        let own = std::process::id().to_string();
        let is_child = |pid: &Pid| {
            let stat = std::fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_pid()))
                .unwrap_or_default();
            // After the name in brackets come the state and the parent.
            stat.rsplit(')').next().and_then(|rest| rest.split_whitespace().nth(1)) == Some(&own)
        };
        while let Ok(reaped) = process::wait(process::WaitOptions::NOHANG) {
            if reaped.is_none() {
                let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
                let pids = entries
                    .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
                let killed = pids
                    .filter(is_child)
                    .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
                if killed.count() == 0 {
                    return;
                }
                std::thread::sleep(POLL_INTERVAL);
            }
        }
    }
}

/// Elsewhere an engine is a plain child, and only that child is ended.
#[cfg(not(unix))]
mod portable {
    use std::io;
    use std::process::{Child, Command};

    pub use std::env::current_exe as own_program;

    pub fn survive_file_size_limit() {}

    pub fn contained(words: &[String]) -> io::Result<Command> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }

    pub fn terminate(child: &mut Child) {
        // It can only fail if the process has just ended.
        let _ = child.kill();
    }

    pub fn supervise(_parent: i32, _program: &str, _arguments: &[String]) -> io::Result<u8> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
