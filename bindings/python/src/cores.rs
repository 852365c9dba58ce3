//! Work for the bot on every core.

use std::thread;

use railroad_engine::session::{Options, Session};

/// Gives each core a session with these options, and some of the items.
pub fn for_each<T: Send>(options: &Options, items: Vec<T>, work: impl Fn(&mut Session, T) + Sync) {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let queue = std::sync::Mutex::new(items.into_iter());
    let take = || queue.lock().ok()?.next();
    let help = || {
        let mut session = Session::new(Some(0));
        session.set_options(options.clone()).expect("they are those of a bot");
        std::iter::from_fn(take).for_each(|item| work(&mut session, item));
    };
    thread::scope(|scope| {
        // A system that gives no more threads leaves more to this one.
        (1..cores).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, help)));
        help();
    });
}
