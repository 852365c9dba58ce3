//! By Linux's `/proc`.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use super::{Activity, Family, Group};

/// The fields of `stat` that are read, counted from the one after the name.
const STATE: usize = 0;
const GROUP: usize = 2;
/// In clock ticks: the user's and the system's, and the same for the children that have ended.
const TIMES: std::ops::Range<usize> = 11..15;

pub fn survey(&Family { supervisor }: &Family, activity: &mut Activity) {
    let mut unvisited = children(&format!("/proc/{supervisor}/task/{supervisor}"));
    while let Some(process) = unvisited.pop() {
        // One that has just ended adds nothing.
        let _ = add(&format!("/proc/{process}"), activity, &mut unvisited);
    }
}

fn add(process: &str, activity: &mut Activity, unvisited: &mut Vec<u32>) -> Option<()> {
    let stat = stat(process)?;
    let fields: Vec<_> = stat.split_whitespace().take(TIMES.end).collect();
    let ticks: u64 = fields.get(TIMES)?.iter().filter_map(|time| time.parse::<u64>().ok()).sum();
    let ticks_a_second = rustix::param::clock_ticks_per_second();
    activity.cpu_time += Duration::from_millis(1000 * ticks / ticks_a_second);
    activity.peak_bytes += peak_bytes(process).unwrap_or(0);
    activity.groups.extend(Group::numbered(fields[GROUP].parse().ok()?));
    for thread in fs::read_dir(format!("{process}/task")).ok()?.flatten() {
        let thread = thread.path().into_os_string().into_string().ok()?;
        activity.busy_threads += usize::from(is_busy(&thread));
        unvisited.extend(children(&thread));
    }
    Some(())
}

/// The cores that this program may use. Two threads of one core slow each other, so they are one.
pub fn whole_cores() -> usize {
    let threads = super::hardware_threads();
    let are_shared =
        read("/sys/devices/system/cpu/smt/active").is_some_and(|flag| flag.trim() == "1");
    if are_shared { threads.div_ceil(2) } else { threads }
}

/// The start of a file, with one call: `/proc` makes the text anew for each.
fn read(path: &str) -> Option<String> {
    let mut bytes = [0; 4096];
    let length = File::open(path).ok()?.read(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes[..length]).into_owned())
}

/// The fields after the name, which may hold anything.
fn stat(task: &str) -> Option<String> {
    Some(read(&format!("{task}/stat"))?.rsplit_once(')')?.1.to_owned())
}

fn is_busy(thread: &str) -> bool {
    stat(thread).is_some_and(|fields| fields.split_whitespace().nth(STATE) == Some("R"))
}

fn children(thread: &str) -> Vec<u32> {
    let list = fs::read_to_string(format!("{thread}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn peak_bytes(process: &str) -> Option<u64> {
    let status = read(&format!("{process}/status"))?;
    let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}
