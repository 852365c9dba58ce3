//! The engines that are running. Those without a game wait here, as many as the limits allow.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use anyhow::{Context, ensure};

use super::schedule::BLOCK;
use super::watchdog::{Watchdog, Watched};
use crate::os;
use crate::referee::client::{Client, HANDLES_PER_ENGINE, Launcher, StartError};
use crate::referee::lock;

/// For the folder's files, and for the pipes of the one engine that is being started.
const SPARE_HANDLES: u64 = 12;
/// Two engines, a record that is being written, and in a shared folder the game's lock.
const HANDLES_PER_GAME: u64 = 2 * HANDLES_PER_ENGINE + 2;
/// Enough for the two blocks that the schedule has at play. More would only hold memory.
const MOST_IDLE: u64 = 2 * BLOCK as u64;

pub struct Pool {
    /// The longest idle first.
    idle: Mutex<VecDeque<Lease>>,
    capacity: usize,
    /// Each running engine holds a clone, so the count of references tells how many there are.
    slots: Arc<()>,
    watchdog: Watchdog,
}

/// A running engine. Dropping it kills the engine.
pub struct Lease {
    pub client: Client,
    pub watched: Arc<Watched>,
    engine: usize,
    slot: Arc<()>,
    /// The thread that last talked to it.
    holder: ThreadId,
}

impl Lease {
    /// Lets the engine end in its own way. Gives its slot.
    fn quit(self) -> Arc<()> {
        self.watched.begin_turn();
        self.client.quit();
        self.slot
    }
}

impl Pool {
    /// Raises the limit on open files as far as this many games at once need it. In a shared folder
    /// each has one more, for its claim.
    pub fn new(concurrency: usize, is_shared: bool) -> anyhow::Result<Pool> {
        let handles_per_game = HANDLES_PER_GAME + u64::from(is_shared);
        let needed = SPARE_HANDLES + handles_per_game * concurrency as u64;
        let (limit, open) = os::make_room_for_files(needed + HANDLES_PER_ENGINE * MOST_IDLE);
        let free = limit.saturating_sub(open);
        let advice = match free.saturating_sub(SPARE_HANDLES) / handles_per_game {
            0 => String::new(),
            games => format!(", or use --concurrency {games}"),
        };
        ensure!(
            free >= needed,
            "the limit of {limit} open files is too low for {concurrency} games at once: raise it \
             to {} (ulimit -n){advice}",
            open + needed
        );
        let idle = ((free - needed) / HANDLES_PER_ENGINE).min(MOST_IDLE) as usize;
        let watchdog = Watchdog::start(concurrency).context("cannot start a thread")?;
        let capacity = 2 * concurrency + idle;
        Ok(Pool { idle: Mutex::default(), capacity, slots: Arc::default(), watchdog })
    }

    /// A thread keeps its own engines where it can. The system then runs them on its core, and
    /// waking another core for each command costs several times as much as the command.
    pub fn take_idle(&self, engine: usize) -> Option<Lease> {
        let mut idle = lock(&self.idle);
        let this_thread = thread::current().id();
        let own =
            idle.iter().rposition(|lease| lease.engine == engine && lease.holder == this_thread);
        let index = own.or_else(|| idle.iter().rposition(|lease| lease.engine == engine))?;
        idle.remove(index)
    }

    /// Starts an engine, and first ends the longest idle one if there is no room.
    pub fn start(&self, engine: usize, launcher: &Launcher) -> Result<Lease, StartError> {
        let mut idle = lock(&self.idle);
        let running = Arc::strong_count(&self.slots) - 1;
        let evicted = if running >= self.capacity { idle.pop_front() } else { None };
        let slot = match evicted {
            Some(evicted) => {
                drop(idle);
                evicted.quit()
            }
            None => {
                let slot = Arc::clone(&self.slots);
                drop(idle);
                slot
            }
        };
        let mut client = launcher.start()?;
        let watched = self.watchdog.watch(client.family());
        Ok(Lease { client, watched, engine, slot, holder: thread::current().id() })
    }

    pub fn give_back(&self, mut lease: Lease) {
        lease.client.take_stalled();
        lease.watched.end_turn(None);
        lease.holder = thread::current().id();
        lock(&self.idle).push_back(lease);
    }
}

impl Drop for Pool {
    /// All at once, since each may take its time.
    fn drop(&mut self) {
        thread::scope(|scope| {
            for lease in lock(&self.idle).drain(..) {
                // Without a thread the lease is dropped, which ends the engine too.
                let _ = thread::Builder::new().spawn_scoped(scope, || lease.quit());
            }
        });
    }
}
