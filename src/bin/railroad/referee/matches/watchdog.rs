//! Keeping an engine that is not to move from slowing one that is, and measuring what each uses.
//!
//! Each game has an equal share of the cores. The engine that waits may use what its opponent leaves
//! of them. One that is seen with more busy threads is paused until it is next spoken to.

use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::os::{self, Activity, Family, Group};
use crate::referee::lock;

/// Between two looks at any engine, for each game at a time. A look takes about a hundredth of this.
const LOOK_INTERVAL: Duration = Duration::from_millis(8);
/// An engine may need this long to fall quiet or to get going, and a shorter wait is not worth a pause.
const MOMENT: Duration = Duration::from_millis(1);
/// A paused engine cannot show that it has calmed down. So it starts a wait unpaused when its run of
/// greedy ones is a power of this.
const CHANCE_BASE: u64 = 8;

pub struct Watchdog {
    engines: Arc<Mutex<Vec<Weak<Watched>>>>,
    cores_a_game: usize,
}

/// One running engine.
pub struct Watched {
    family: Family,
    cores_a_game: usize,
    state: Mutex<State>,
}

/// What an engine used in one game.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Since it was started.
    pub peak_bytes: u64,
}

struct State {
    /// While it is not spoken to: the cores that it may use.
    spare_cores: Option<usize>,
    since: Instant,
    paused: Vec<Group>,
    groups: Vec<Group>,
    threads_on_turn: usize,
    threads_off_turn: usize,
    /// For its opponents' moves.
    waited: Duration,
    waits: u32,
    /// The waits in a row that it has begun with too many busy threads.
    greedy_run: u64,
    game_start: Instant,
    /// Since it was started, and how much of that time earlier games have had.
    total: Option<Usage>,
    charged: Duration,
}

impl Watchdog {
    /// Its thread ends soon after it is dropped.
    pub fn start(concurrency: usize) -> std::io::Result<Watchdog> {
        let engines = Arc::default();
        let watched = Arc::downgrade(&engines);
        thread::Builder::new()
            .spawn(move || patrol(&watched, LOOK_INTERVAL / concurrency as u32))?;
        Ok(Watchdog { engines, cores_a_game: os::whole_cores() / concurrency })
    }

    pub fn watch(&self, family: Family) -> Arc<Watched> {
        let state = State {
            spare_cores: None,
            since: Instant::now(),
            paused: Vec::new(),
            groups: Vec::new(),
            threads_on_turn: 1,
            threads_off_turn: 0,
            waited: Duration::ZERO,
            waits: 0,
            greedy_run: 0,
            game_start: Instant::now(),
            total: None,
            charged: Duration::ZERO,
        };
        let Watchdog { cores_a_game, .. } = *self;
        let watched = Arc::new(Watched { family, cores_a_game, state: Mutex::new(state) });
        let mut engines = lock(&self.engines);
        engines.retain(|engine| engine.strong_count() > 0);
        engines.push(Arc::downgrade(&watched));
        watched
    }
}

/// Looks at the engines in turn.
fn patrol(engines: &Weak<Mutex<Vec<Weak<Watched>>>>, interval: Duration) {
    for count in 0usize.. {
        thread::sleep(interval);
        let Some(engines) = engines.upgrade() else { return };
        let engines = lock(&engines);
        let next = count.checked_rem(engines.len()).and_then(|index| engines[index].upgrade());
        drop(engines);
        next.inspect(|engine| engine.look());
    }
}

impl Watched {
    pub fn begin_game(&self) {
        let mut state = lock(&self.state);
        state.resume();
        state.game_start = Instant::now();
    }

    pub fn begin_turn(&self) {
        let mut state = lock(&self.state);
        let wait = state.resume();
        state.waited += wait;
        state.waits = state.waits.saturating_add(1);
    }

    /// Without an opponent, it has nothing to ponder on.
    pub fn end_turn(&self, opponent: Option<&Watched>) {
        let needed = opponent.map_or(usize::MAX, |other| lock(&other.state).threads_on_turn);
        let mut state = lock(&self.state);
        state.spare_cores = Some(self.cores_a_game.saturating_sub(needed));
        state.since = Instant::now();
        let run = if state.is_greedy() { state.greedy_run + 1 } else { 0 };
        state.greedy_run = run;
        let has_chance =
            run.checked_ilog(CHANCE_BASE).is_some_and(|log| CHANCE_BASE.pow(log) == run);
        if !has_chance && state.waited > MOMENT * state.waits {
            state.pause_if_greedy();
        }
    }

    /// At the end of a game. `None` if the system does not tell.
    pub fn take_usage(&self) -> Option<Usage> {
        // After a short game a look would be dear, and the next game is charged what this one is not.
        let state = lock(&self.state);
        let needs_look = state.total.is_none() || state.game_start.elapsed() > LOOK_INTERVAL;
        drop(state);
        if needs_look {
            self.look();
        }
        let mut state = lock(&self.state);
        let total = state.total?;
        let charged = std::mem::replace(&mut state.charged, total.cpu_time);
        Some(Usage { cpu_time: total.cpu_time - charged, ..total })
    }

    fn look(&self) {
        let started = Instant::now();
        let Some(activity) = Activity::of(&self.family) else { return };
        let mut state = lock(&self.state);
        // A process that ends may take its figures with it.
        let known = state.total.unwrap_or(Usage { cpu_time: Duration::ZERO, peak_bytes: 0 });
        state.total = Some(Usage {
            cpu_time: known.cpu_time.max(activity.cpu_time),
            peak_bytes: known.peak_bytes.max(activity.peak_bytes),
        });
        state.groups = activity.groups;
        if started < state.since + MOMENT {
            return;
        }
        let busy = activity.busy_threads;
        match (state.spare_cores, state.paused.is_empty()) {
            (None, _) => state.threads_on_turn = busy.max(1),
            (Some(_), true) => state.threads_off_turn = busy,
            // What is busy all the same has escaped the pause, in a new group.
            (Some(_), false) if busy > 0 => {}
            (Some(_), false) => return,
        }
        state.pause_if_greedy();
    }
}

impl State {
    fn is_greedy(&self) -> bool {
        self.spare_cores.is_some_and(|cores| self.threads_off_turn > cores)
    }

    fn pause_if_greedy(&mut self) {
        if self.is_greedy() {
            for &group in &self.groups {
                group.pause();
                if !self.paused.contains(&group) {
                    self.paused.push(group);
                }
            }
        }
    }

    /// Gives the time for which it has waited.
    fn resume(&mut self) -> Duration {
        self.paused.drain(..).for_each(Group::resume);
        self.spare_cores = None;
        let now = Instant::now();
        now - std::mem::replace(&mut self.since, now)
    }
}
