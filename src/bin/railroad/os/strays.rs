//! Finding, in Linux's `/proc`, the descendants of an engine that its process group does not hold.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// The time that killed processes get to disappear, before the next search.
const PAUSE: Duration = Duration::from_millis(2);
/// A process that waits for a dead disk cannot be killed, so the searches must end.
const MOST_SEARCHES: usize = 1000;

/// Kills each other process whose file of this name in `/proc` is `wanted`. Says whether there was one.
fn kill_where(file: &str, wanted: impl Fn(&[u8]) -> bool) -> bool {
    let mut found = false;
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let number = entry.file_name().to_str().and_then(|name| name.parse().ok());
        if let Some(pid) = number.and_then(Pid::from_raw)
            && pid != process::getpid()
            && fs::read(entry.path().join(file)).is_ok_and(|contents| wanted(&contents))
        {
            found |= process::kill_process(pid, Signal::KILL).is_ok();
        }
    }
    found
}

/// For a subreaper. As their parents die, descendants become its children, so this goes on until
/// there are none.
pub fn kill_adopted_children() {
    let own = std::process::id().to_string();
    let is_child = |stat: &[u8]| {
        // After the name in brackets come the state and the parent.
        let stat = String::from_utf8_lossy(stat);
        stat.rsplit(')').next().and_then(|rest| rest.split_whitespace().nth(1)) == Some(&own)
    };
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            if !kill_where("stat", is_child) {
                return;
            }
            std::thread::sleep(PAUSE);
        }
    }
}

/// Kills the processes that have inherited this `NAME=VALUE` in their environment.
pub fn kill_marked(mark: &str) {
    let is_marked = |environment: &[u8]| {
        environment.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
    };
    for _ in 0..MOST_SEARCHES {
        if !kill_where("environ", is_marked) {
            return;
        }
        std::thread::sleep(PAUSE);
    }
}
