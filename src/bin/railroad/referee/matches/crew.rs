//! The threads that play games at once, and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::progress::say;
use crate::os;
use crate::referee::lock;

/// How soon a Ctrl-C is answered, and how long a thread waits for other processes' games.
pub const TICK: Duration = Duration::from_millis(100);

pub struct Crew {
    interrupt: Arc<AtomicBool>,
    /// The first, which stops all threads.
    failure: Mutex<Option<anyhow::Error>>,
}

impl Crew {
    pub fn new() -> anyhow::Result<Crew> {
        let interrupt = os::catch_first_interrupt().context("cannot handle Ctrl-C")?;
        Ok(Crew { interrupt, failure: Mutex::default() })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::SeqCst)
    }

    pub fn has_failed(&self) -> bool {
        lock(&self.failure).is_some()
    }

    pub fn fail(&self, failure: anyhow::Error) {
        lock(&self.failure).get_or_insert(failure);
    }

    /// Runs `work` on so many threads, and calls `show` at each tick until the last has ended. That is
    /// told when Ctrl-C has just been pressed.
    pub fn run(
        &self,
        threads: usize,
        work: impl Fn() -> anyhow::Result<()> + Sync,
        mut show: impl FnMut(bool),
    ) -> anyhow::Result<()> {
        // Nothing is ever sent: the channel closes when no thread holds a sender.
        let (alive, ended) = channel::<()>();
        thread::scope(|scope| {
            for _ in 0..threads {
                let (alive, work) = (alive.clone(), &work);
                let work = move || {
                    work().unwrap_or_else(|failure| self.fail(failure));
                    drop(alive);
                };
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                    self.fail(
                        anyhow!(error).context("cannot start a thread for each concurrent game"),
                    );
                    break;
                }
            }
            drop(alive);
            let mut has_answered = false;
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let is_news = !has_answered && self.is_interrupted();
                show(is_news);
                if is_news {
                    say("finishing the games under way; Ctrl-C again drops them");
                    has_answered = true;
                }
            }
        });
        lock(&self.failure).take().map_or(Ok(()), Err)
    }
}
