//! Work spread over threads, with its results in order and in bounded memory.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

/// The results that may wait, for each thread, behind one that takes longer.
const BACKLOG: usize = 64;

/// One thread for each core, given how many threads each piece of work takes.
pub fn for_all_cores(threads_each: usize) -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() / threads_each).max(1))
}

/// Each worker on a thread of its own. The tasks are drawn on yet another, so a
/// result does not wait for the next task to come. The threads end when the
/// results are dropped, or with the process.
pub fn in_order<T, R>(
    tasks: impl Iterator<Item = T> + Send + 'static,
    workers: Vec<impl FnMut(T) -> R + Send + 'static>,
) -> io::Result<impl Iterator<Item = io::Result<R>>>
where
    T: Send + 'static,
    R: Send + 'static,
{
    let (promise, promises) = mpsc::sync_channel::<Receiver<R>>(BACKLOG * workers.len());
    let (assign, assignments) = mpsc::sync_channel::<(T, SyncSender<R>)>(0);
    let assignments = Arc::new(Mutex::new(assignments));
    for mut work in workers {
        let assignments = Arc::clone(&assignments);
        let next = move || assignments.lock().ok()?.recv().ok();
        thread::Builder::new().spawn(move || {
            while let Some((task, deliver)) = next() {
                // Nobody may be waiting any more.
                let _ = deliver.send(work(task));
            }
        })?;
    }
    thread::Builder::new().spawn(move || {
        for task in tasks {
            let (deliver, result) = mpsc::sync_channel(1);
            if promise.send(result).is_err() || assign.send((task, deliver)).is_err() {
                return;
            }
        }
    })?;
    let wait = |result: Receiver<R>| result.recv().map_err(|_| io::Error::other("a thread failed"));
    Ok(promises.into_iter().map(wait))
}
