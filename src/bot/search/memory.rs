//! How much of the memory that the user allows the system will really give.
//!
//! The graph survives a refusal, but the rest of the program would not. So the search asks
//! first, and keeps well short of any limit such as `ulimit -v`.

/// For all but the search.
const HEADROOM: usize = 32 << 20;
/// A thread's stack and its worker.
const THREAD_BYTES: usize = 3 << 20;
const FEWEST_BYTES: usize = 1 << 19;

/// Reserving touches no page, so it costs microseconds.
fn can_reserve(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let reserved = block.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // Unseen, the compiler may leave the call out and take it to succeed.
    std::hint::black_box(&mut block);
    reserved.is_ok()
}

pub fn affordable_bytes(wanted: usize) -> usize {
    let mut bytes = wanted;
    while bytes > FEWEST_BYTES && !can_reserve(bytes.saturating_add(bytes / 4)) {
        bytes /= 2;
    }
    if bytes < wanted {
        log::warn!("searching with {} MiB, as the system gives no more", bytes >> 20);
    }
    bytes
}

pub fn affordable_threads(wanted: usize) -> usize {
    let mut threads = wanted.max(1);
    while threads > 1 && !can_reserve(2 * threads * THREAD_BYTES) {
        threads /= 2;
    }
    threads
}
