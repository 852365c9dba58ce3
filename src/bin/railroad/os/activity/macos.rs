//! By macOS's `libproc`.

#![allow(unsafe_code, reason = "the crates for these two calls need Apple's SDK to build")]

use std::mem::MaybeUninit;
use std::time::Duration;

use super::{Activity, Family, Group};

const MOST_CHILDREN: usize = 1024;

pub fn survey(family: &Family, activity: &mut Activity) {
    let mut unvisited = children(family.supervisor as i32);
    while let Some(process) = unvisited.pop() {
        unvisited.extend(children(process));
        let Some(libc::proc_taskallinfo { pbsd, ptinfo }) = info(process) else { continue };
        activity.busy_threads += ptinfo.pti_numrunning as usize;
        activity.cpu_time += time_of(ptinfo.pti_total_user + ptinfo.pti_total_system);
        activity.peak_bytes += ptinfo.pti_resident_size;
        activity.groups.extend(Group::numbered(pbsd.pbi_pgid as i32));
    }
}

/// Intel's Macs have two threads to a core, and Apple's one.
pub fn whole_cores() -> usize {
    super::hardware_threads().div_ceil(if cfg!(target_arch = "x86_64") { 2 } else { 1 })
}

fn children(process: i32) -> Vec<i32> {
    let mut children = [0; MOST_CHILDREN];
    let bytes = size_of_val(&children) as i32;
    // SAFETY: it writes at most that many bytes.
    unsafe { libc::proc_listchildpids(process, children.as_mut_ptr().cast(), bytes) };
    children.into_iter().take_while(|&child| child > 0).collect()
}

fn info(process: i32) -> Option<libc::proc_taskallinfo> {
    let mut info = MaybeUninit::<libc::proc_taskallinfo>::zeroed();
    let bytes = size_of_val(&info) as i32;
    // SAFETY: it writes at most that many bytes, and any bytes are valid in the type.
    unsafe {
        let written = libc::proc_pidinfo(
            process,
            libc::PROC_PIDTASKALLINFO,
            0,
            info.as_mut_ptr().cast(),
            bytes,
        );
        (written == bytes).then(|| info.assume_init())
    }
}

#[expect(deprecated, reason = "only in favour of a further crate")]
fn time_of(ticks: u64) -> Duration {
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: it fills in that value.
    unsafe { libc::mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks / u64::from(tick.denom.max(1)) * u64::from(tick.numer))
}
