//! Slow work for another thread. Its answer goes straight to whoever still waits for it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::play::{Cancel, Cancelled};

/// Most games are read before anyone could read that they are being opened.
pub(crate) const SLOW: Delay = Delay::Always(Duration::from_millis(200));

/// What was asked for needs a saved game that a job is still reading. Ask again after that job.
#[derive(Debug)]
pub(crate) struct NotReady;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct JobId(u64);

/// The least time from the start of a job to its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delay {
    None,
    Always(Duration),
    /// It lets the eye catch up, so it is left out while the system has animations off.
    ForAnimation(Duration),
}

/// The half of a job that goes to another thread.
pub(crate) struct Job {
    work: Box<dyn FnOnce() -> Option<JobId> + Send>,
    pub delay: Delay,
    /// Whether it brings a game that was asked for, so that a launch has to wait for it.
    pub is_awaited: bool,
}

impl Job {
    /// Does the work on this thread. Unless that was called off, it gives the id for `finish_job`.
    pub fn run(self) -> Option<JobId> {
        (self.work)()
    }
}

/// The half that stays. Dropping it calls the work off, and discards an answer that is on its way.
pub(crate) struct Pending<A> {
    id: JobId,
    cancel: Cancel,
    answer: Receiver<A>,
}

impl<A: Send + 'static> Pending<A> {
    pub fn start(
        work: impl FnOnce(&Cancel) -> Result<A, Cancelled> + Send + 'static,
    ) -> (Self, Job) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = JobId(NEXT.fetch_add(1, Ordering::Relaxed));
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        let pending = Self {
            id,
            cancel: cancel.clone(),
            answer,
        };
        let work = move || {
            cancel.check().ok()?;
            sender.send(work(&cancel).ok()?).ok()?;
            Some(id)
        };
        let job = Job {
            work: Box::new(work),
            delay: Delay::None,
            is_awaited: false,
        };
        (pending, job)
    }

    pub fn id(&self) -> JobId {
        self.id
    }

    /// None if the job that has finished is another.
    pub fn take_answer(&mut self, finished: JobId) -> Option<A> {
        if finished == self.id {
            self.answer.try_recv().ok()
        } else {
            None
        }
    }
}

impl<A> Drop for Pending<A> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
