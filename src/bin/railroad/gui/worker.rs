//! A thread for work that takes long, so that the board answers meanwhile.

use std::sync::mpsc;
use std::{io, thread};

use tokio::sync::oneshot;

use crate::view::{Failure, FailureKind};

/// Whether anyone still waits for a job's result.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Owns a `T`, and does jobs with it in their order.
pub struct Worker<T> {
    jobs: mpsc::Sender<Job<T>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(mut owned: T) -> io::Result<Worker<T>> {
        let (jobs, queue) = mpsc::channel::<Job<T>>();
        thread::Builder::new().spawn(move || {
            for job in queue {
                job(&mut owned);
            }
        })?;
        Ok(Worker { jobs })
    }

    /// The server drops this future when the browser gives up on its request. The
    /// job is then skipped, or learns from its second argument that it may stop.
    pub async fn run<R: Send + 'static>(
        &self,
        job: impl FnOnce(&mut T, IsWanted) -> Result<R, Failure> + Send + 'static,
    ) -> Result<R, Failure> {
        let (sender, receiver) = oneshot::channel();
        let job = move |owned: &mut T| {
            if !sender.is_closed() {
                let result = job(owned, &|| !sender.is_closed());
                let _ = sender.send(result);
            }
        };
        let ended = || FailureKind::EngineFailed.because("start railroad gui again");
        self.jobs.send(Box::new(job)).map_err(|_| ended())?;
        receiver.await.map_err(|_| ended())?
    }
}
