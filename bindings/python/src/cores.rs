//! Work for the bot on every core.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use pyo3::prelude::*;
use railroad_engine::session::{Options, Session};

use crate::signals::Signals;

/// Whether to go on. A long piece of work asks it now and then.
pub type GoOn<'a> = &'a mut dyn FnMut() -> bool;

/// A session for each core. They are kept, since a new one costs as much as many evaluations.
pub struct Cores(Mutex<Vec<Session>>);

impl Cores {
    pub fn new(options: &Options) -> Cores {
        let mut options = options.clone();
        options.threads = 1;
        let session = |_| {
            let mut session = Session::new(Some(0));
            session.set_options(options.clone()).expect("they are those of a bot");
            session
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Cores(Mutex::new((0..cores).map(session).collect()))
    }

    /// Works through the items without the GIL, unless a signal ends that.
    pub fn for_each<T: Send>(
        &mut self,
        py: Python,
        items: Vec<T>,
        work: impl Fn(&mut Session, T, GoOn) + Sync,
    ) -> PyResult<()> {
        let helpers = items.len().saturating_sub(1);
        let (queue, is_stopped) = (Mutex::new(items.into_iter()), AtomicBool::new(false));
        let take = || queue.lock().ok()?.next();
        let help = |session: &mut Session, go_on: GoOn| {
            while let Some(item) = take().filter(|_| go_on()) {
                work(session, item, go_on);
            }
        };
        let sessions = self.0.get_mut().expect("it is never locked");
        let (own, others) = sessions.split_first_mut().expect("there is a core");
        py.detach(|| {
            thread::scope(|scope| {
                for session in others.iter_mut().take(helpers) {
                    let help = || help(session, &mut || !is_stopped.load(Relaxed));
                    // A system that gives no more threads leaves more to this one.
                    drop(thread::Builder::new().spawn_scoped(scope, help));
                }
                let mut signals = Signals::new();
                help(own, &mut || signals.are_quiet());
                signals.finish().inspect_err(|_| is_stopped.store(true, Relaxed))
            })
        })
    }
}
