//! By the processes of the engine's job.

#![allow(unsafe_code, reason = "the standard library has neither priorities nor these figures")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

use super::{Activity, Family};

/// One process. Its pause is the lowest priority, at which it gets only cores that nothing else wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group(pub u32);

impl Group {
    pub fn pause(self) {
        self.set_priority(IDLE_PRIORITY_CLASS);
    }

    pub fn resume(self) {
        self.set_priority(NORMAL_PRIORITY_CLASS);
    }

    fn set_priority(self, class: PROCESS_CREATION_FLAGS) {
        if let Some(process) = self.open(PROCESS_SET_INFORMATION) {
            // SAFETY: the handle is open.
            unsafe { SetPriorityClass(process.as_raw_handle(), class) };
        }
    }

    /// `None` if it has ended.
    fn open(self, rights: PROCESS_ACCESS_RIGHTS) -> Option<OwnedHandle> {
        // SAFETY: what it gives is null, or a handle that nothing else owns.
        unsafe {
            let handle = OpenProcess(rights, 0, self.0);
            (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
        }
    }
}

pub fn survey(family: &Family, activity: &mut Activity) {
    // Such a pause costs a quiet or pondering engine nothing, so any engine may count as busy.
    activity.busy_threads = usize::MAX;
    let processes = family.job.query_process_id_list().unwrap_or_default();
    for group in processes.into_iter().map(|process| Group(process as u32)) {
        let process = group.open(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ);
        let Some(process) = process.filter(|_| !family.is_supervisors(group)) else { continue };
        let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handle is open, and each pointer is to a value of the type that is written.
        unsafe {
            GetProcessTimes(process.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user);
            K32GetProcessMemoryInfo(
                process.as_raw_handle(),
                &mut memory,
                size_of_val(&memory) as u32,
            );
        }
        activity.cpu_time += duration_of(kernel) + duration_of(user);
        activity.peak_bytes += memory.PeakWorkingSetSize as u64;
        activity.groups.push(group);
    }
}

pub fn whole_cores() -> usize {
    super::hardware_threads()
}

fn duration_of(time: FILETIME) -> Duration {
    Duration::from_nanos(
        100 * (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)),
    )
}
