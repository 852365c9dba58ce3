//! What an engine's processes are doing.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos", windows)), path = "unknown.rs")]
mod system;

use std::time::Duration;

#[cfg(windows)]
pub use system::Group;
pub use system::whole_cores;

use super::Family;
#[cfg(unix)]
pub use super::unix::Group;

#[derive(Default)]
pub struct Activity {
    /// The threads that run, or wait for a core.
    pub busy_threads: usize,
    pub cpu_time: Duration,
    /// The sum of each process's largest resident size, or on macOS of its present one.
    pub peak_bytes: u64,
    pub groups: Vec<Group>,
}

impl Activity {
    /// `None` if there is no process, or the system does not tell.
    pub fn of(family: &Family) -> Option<Activity> {
        let mut activity = Activity::default();
        system::survey(family, &mut activity);
        activity.groups.retain(|&group| !family.is_supervisors(group));
        activity.groups.dedup();
        (!activity.groups.is_empty()).then_some(activity)
    }
}

fn hardware_threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
