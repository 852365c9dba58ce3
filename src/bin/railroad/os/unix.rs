//! Unix: process groups and signals.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitIdStatus};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// Whether others can still read a file that is locked.
pub const LOCKS_ARE_ADVISORY: bool = true;

/// How often a supervisor looks whether the referee is still there.
const PARENT_CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// On these a supervisor cleans up, and then dies of the signal.
const STOP_SIGNALS: [i32; 3] = [SIGTERM, SIGINT, SIGHUP];
/// The variable by which an engine's processes can be found once their supervisor is gone.
const MARK: &str = "RAILROAD_ENGINE_ID";

/// Makes a write past the limit on file sizes fail with an error, not kill the process.
pub fn survive_file_size_limit() {
    if let Err(error) = signal_hook::flag::register(SIGXFSZ, Arc::default()) {
        log::warn!("cannot handle SIGXFSZ: {error}");
    }
}

/// A flag that the first Ctrl-C sets. The second ends the program.
pub fn catch_first_interrupt() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
    Ok(interrupted)
}

/// Raises the limit on open files until `wanted` more can be opened, as far as that is allowed.
/// Gives the limit, and how many are open now.
pub fn make_room_for_files(wanted: u64) -> (u64, u64) {
    let open = std::fs::read_dir("/dev/fd").map_or(3, |entries| entries.count() as u64);
    let Rlimit { current, maximum } = process::getrlimit(Resource::Nofile);
    let current = current.unwrap_or(u64::MAX);
    let raised = (open + wanted).min(maximum.unwrap_or(u64::MAX));
    if raised > current
        && process::setrlimit(Resource::Nofile, Rlimit { current: Some(raised), maximum }).is_ok()
    {
        return (raised, open);
    }
    (current, open)
}

/// A handle whose lock stands for a whole folder, whatever becomes of the files in it.
pub fn open_to_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// This program, even if a build has replaced its file since it started.
pub fn own_program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}

/// All the descendants of a supervisor.
pub struct Family {
    pub(super) supervisor: u32,
}

impl Family {
    /// Until it is under way, an engine is in that group too.
    pub(super) fn is_supervisors(&self, group: Group) -> bool {
        Some(group) == Group::numbered(self.supervisor as i32)
    }
}

/// Processes that are paused together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group(Pid);

impl Group {
    /// Group 1 is none of ours, and a signal to it would go to every process.
    pub(super) fn numbered(number: i32) -> Option<Group> {
        Some(number).filter(|&number| number > 1).and_then(Pid::from_raw).map(Group)
    }

    pub fn pause(self) {
        // It can only fail if they have ended.
        let _ = process::kill_process_group(self.0, Signal::STOP);
    }

    pub fn resume(self) {
        let _ = process::kill_process_group(self.0, Signal::CONT);
    }
}

/// The supervisor of one engine, as the referee holds it.
pub struct Supervisor {
    pub child: Child,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    mark: u64,
}

impl Supervisor {
    pub fn start(words: &[String], folder: Option<&Path>) -> io::Result<Supervisor> {
        let mark = crate::rng::Rng::seeded_or_fresh(None).next_u64();
        let mut command = super::supervisor_command(words)?;
        // In its own group, the supervisor survives a signal to ours and can clean up.
        command.process_group(0).env(MARK, mark.to_string());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        Ok(Supervisor { child: command.spawn()?, mark })
    }

    pub fn family(&self) -> Family {
        Family { supervisor: self.child.id() }
    }

    /// Whether this status is that of a supervisor that was killed, and not its engine's.
    pub fn was_killed(status: ExitStatus) -> bool {
        status.signal().is_some()
    }

    /// Asks it to end the engine.
    pub fn stop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // It can only fail if the process has just ended.
            let _ = process::kill_process(Pid::from_child(&self.child), Signal::TERM);
        }
    }

    /// After [`Supervisor::stop`] and a wait: does its work, if it could not.
    pub fn clean_up(&mut self) {
        // It can only fail if the process has ended.
        let _ = self.child.kill();
        let signal = self.child.wait().ok().and_then(|status| status.signal());
        if signal.is_some_and(|signal| !STOP_SIGNALS.contains(&signal)) {
            #[cfg(target_os = "linux")]
            super::strays::kill_marked(&format!("{MARK}={}", self.mark));
        }
    }
}

/// It does not reap the child, so that its number cannot pass to another group.
fn is_running(child: Pid, events: WaitIdOptions) -> bool {
    let peek = events | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // macOS tells of a child that was stopped or continued, even when it is asked only for exits.
    let has_ended = |status: WaitIdStatus| status.exited() || status.killed() || status.dumped();
    process::waitid(WaitId::Pid(child), peek).is_ok_and(|status| !status.is_some_and(has_ended))
}

/// The supervisor's own work. Gives the engine's exit status, as a shell would.
pub fn supervise(parent: i32, program: &str, arguments: &[String]) -> io::Result<i32> {
    let stopped_by = Arc::new(AtomicUsize::new(0));
    let (mut alarm, bell) = UnixStream::pair()?;
    alarm.set_read_timeout(Some(PARENT_CHECK_INTERVAL))?;
    for signal in STOP_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&stopped_by), signal as usize)?;
        signal_hook::low_level::pipe::register(signal, bell.try_clone()?)?;
    }
    signal_hook::low_level::pipe::register(SIGCHLD, bell)?;
    #[cfg(target_os = "linux")]
    let adopts_orphans = process::set_child_subreaper(Some(process::getpid())).is_ok();

    let mut engine = Command::new(program).args(arguments).process_group(0).spawn()?;
    let group = Pid::from_child(&engine);
    while is_running(group, WaitIdOptions::EXITED)
        && stopped_by.load(Ordering::SeqCst) == 0
        && process::getppid() == Pid::from_raw(parent)
    {
        // A signal or the time-out: either is a reason to look again.
        let _ = alarm.read(&mut [0; 16]);
    }

    // Either may find nothing left to kill.
    let _ = process::kill_process_group(group, Signal::KILL);
    let _ = engine.kill();
    let status = engine.wait()?;
    #[cfg(target_os = "linux")]
    match std::env::var(MARK) {
        // qemu lets no process adopt them.
        Ok(mark) if !adopts_orphans => super::strays::kill_marked(&format!("{MARK}={mark}")),
        _ => super::strays::kill_adopted_children(),
    }
    if let signal @ 1.. = stopped_by.load(Ordering::SeqCst) {
        // So the referee can tell that the engine did not end by itself.
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_child_has_not_ended() {
        let mut child = Command::new("sleep").arg("1000").spawn().unwrap();
        let pid = Pid::from_child(&child);
        // As macOS answers.
        let events = WaitIdOptions::EXITED | WaitIdOptions::STOPPED;
        for (signal, runs) in [(Signal::STOP, true), (Signal::KILL, false)] {
            process::kill_process(pid, signal).unwrap();
            let awaited = if runs { events } else { WaitIdOptions::EXITED };
            process::waitid(WaitId::Pid(pid), awaited | WaitIdOptions::NOWAIT).unwrap();
            assert_eq!(is_running(pid, events), runs);
        }
        child.wait().unwrap();
    }
}
