//! Work spread over threads, with its results in order and in bounded memory.

use std::io;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

/// The results that may wait, for each thread, behind one that takes longer.
const BACKLOG: usize = 64;

/// One thread for each core, given how many threads each piece of work takes.
pub fn for_all_cores(threads_each: usize) -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() / threads_each).max(1))
}

/// Each worker on a thread of its own. The threads end when the results are dropped, or with the
/// process.
pub fn in_order<T, R>(
    tasks: impl Iterator<Item = T> + Send + 'static,
    workers: Vec<impl FnMut(T) -> R + Send + 'static>,
) -> io::Result<impl Iterator<Item = io::Result<R>>>
where
    T: Send + 'static,
    R: Send + 'static,
{
    let (queue, slots) = mpsc::sync_channel(BACKLOG * workers.len());
    let tasks = Arc::new(Mutex::new(tasks.fuse()));
    for mut work in workers {
        let (tasks, queue) = (Arc::clone(&tasks), queue.clone());
        // A slot is queued in the order of the tasks, and stays locked until it has its result.
        let mut do_next = move || {
            let slot = Arc::new(Mutex::new(None));
            let mut result = slot.lock().ok()?;
            let mut tasks = tasks.lock().ok()?;
            let task = tasks.next()?;
            queue.send(Arc::clone(&slot)).ok()?;
            drop(tasks);
            *result = Some(work(task));
            Some(())
        };
        thread::Builder::new().spawn(move || while do_next().is_some() {})?;
    }
    let wait = |slot: Arc<Mutex<Option<R>>>| slot.lock().ok()?.take();
    Ok(slots.into_iter().map(move |slot| wait(slot).ok_or(io::Error::other("a thread failed"))))
}
