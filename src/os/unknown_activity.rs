//! For a system that does not tell what an engine's processes are doing.

use std::time::Duration;

pub struct Activity {
    pub busy_threads: usize,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {}

impl Group {
    pub fn pause(self) {}

    pub fn resume(self) {}
}

impl Activity {
    pub fn below(_supervisor: u32) -> Option<Activity> {
        None
    }
}

pub fn whole_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
