//! Windows: job objects, which kill their processes when their last handle closes.
//!
//! The supervisor puts itself in a job before it starts the engine, so no descendant escapes. The
//! referee holds the supervisor in a second job, so that none outlives the referee. It can do that only
//! once the supervisor runs, so the supervisor waits for one byte on its input before it goes on.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::Group;

pub use std::env::current_exe as own_program;

/// Whether others can still read a file that is locked.
pub const LOCKS_ARE_ADVISORY: bool = false;

/// Windows has no such limit.
pub fn survive_file_size_limit() {}

/// A flag that the first Ctrl-C sets. The second ends the program.
pub fn catch_first_interrupt() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&interrupted);
    let handler = move || {
        if flag.swap(true, Ordering::SeqCst) {
            std::process::exit(2);
        }
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)?;
    Ok(interrupted)
}

/// The limit on open files, and how many are open. Windows allows millions.
pub fn make_room_for_files(_wanted: u64) -> (u64, u64) {
    (u64::MAX, 0)
}

/// A handle whose lock stands for a whole folder. A folder itself cannot be locked here, and a
/// locked file cannot be read, so it is a file of its own.
pub fn open_to_lock(folder: &Path) -> io::Result<File> {
    crate::storage::open_to_update(&folder.join(".lock"))
}

fn job_that_kills() -> io::Result<Job> {
    let mut limits = ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    Job::create_with_limit_info(&limits).map_err(io::Error::other)
}

/// A supervisor and all its descendants.
pub struct Family {
    pub(super) job: Arc<Job>,
    supervisor: u32,
}

impl Family {
    pub(super) fn is_supervisors(&self, group: Group) -> bool {
        group == Group(self.supervisor)
    }
}

/// The supervisor of one engine, as the referee holds it.
pub struct Supervisor {
    pub child: Child,
    job: Arc<Job>,
}

impl Supervisor {
    pub fn start(words: &[String], folder: Option<&Path>) -> io::Result<Supervisor> {
        let job = job_that_kills()?;
        let mut command = super::supervisor_command(words)?;
        // Ctrl-C and Ctrl-Break reach all that share a console, so it gets an unseen one of its own.
        command.creation_flags(CREATE_NO_WINDOW);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            // One that has ended already cannot join, and its status will tell why it ended.
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(io::Error::other(error));
            }
        }
        // This fails only if it has ended.
        let _ = child.stdin.as_mut().map(|input| input.write_all(b"\n"));
        Ok(Supervisor { child, job: Arc::new(job) })
    }

    pub fn family(&self) -> Family {
        Family { job: Arc::clone(&self.job), supervisor: self.child.id() }
    }

    /// A status does not tell a killed process from one that ended.
    pub fn was_killed(_status: ExitStatus) -> bool {
        false
    }

    /// Ends it, which closes its job and so ends the engine.
    pub fn stop(&mut self) {
        // It can only fail if the process has just ended.
        let _ = self.child.kill();
    }

    /// The jobs leave nothing to do.
    pub fn clean_up(&mut self) {}
}

/// The supervisor's own work. Gives the engine's exit status.
pub fn supervise(_parent: i32, program: &str, arguments: &[String]) -> io::Result<i32> {
    // Without a buffer, which would take the engine's first commands too.
    File::from(io::stdin().as_handle().try_clone_to_owned()?).read_exact(&mut [0])?;
    let job = job_that_kills()?;
    job.assign_current_process().map_err(io::Error::other)?;
    // Closing it would kill this process too, before it has passed the status on.
    job.into_handle();
    Ok(Command::new(program).args(arguments).status()?.code().unwrap_or(1))
}
