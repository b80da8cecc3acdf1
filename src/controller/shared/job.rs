//! Slow work for another thread, whose answer never lands on a position that it was not made for.

use std::time::Duration;

use crate::play::{Cancel, Cancelled};

type Work<I> = Box<dyn FnOnce(&Cancel) -> Result<I, Cancelled> + Send>;

pub(crate) struct Job<I> {
    work: Work<I>,
    cancel: Cancel,
    pub delay: Delay,
}

/// The least time from the start of a job to its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delay {
    None,
    Always(Duration),
    /// It lets the eye catch up, so it is left out while the system has animations off.
    ForAnimation(Duration),
}

impl<I: 'static> Job<I> {
    /// Work that nothing calls off, because its answer is about no position.
    pub fn new(work: impl FnOnce(&Cancel) -> Result<I, Cancelled> + Send + 'static) -> Self {
        Self {
            work: Box::new(work),
            cancel: Cancel::default(),
            delay: Delay::None,
        }
    }

    /// Does the work on this thread, and gives the input that answers it, unless it is cancelled.
    pub fn run(self) -> Option<I> {
        self.cancel.check().ok()?;
        (self.work)(&self.cancel).ok()
    }

    pub fn after(self, delay: Delay) -> Self {
        Self { delay, ..self }
    }

    pub fn map<J: 'static>(self, wrap: fn(I) -> J) -> Job<J> {
        Job {
            work: Box::new(move |cancel| (self.work)(cancel).map(wrap)),
            cancel: self.cancel,
            delay: self.delay,
        }
    }
}

/// What a job has found. The only way to it is past the check that it is still wanted.
#[derive(Clone)]
pub(crate) struct Answer<T> {
    found: T,
    cancel: Cancel,
}

impl<T> Answer<T> {
    pub fn if_wanted(self) -> Option<T> {
        self.cancel.check().ok().map(|()| self.found)
    }
}

/// Room for one job at a time. Starting another, or dropping the slot, cancels the one before,
/// even if its answer is on its way already.
#[derive(Default)]
pub(crate) struct JobSlot(Option<Cancel>);

impl JobSlot {
    pub fn start<T>(
        &mut self,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<Answer<T>> {
        self.cancel();
        let answer = move |cancel: &Cancel| {
            let (found, cancel) = (work(cancel)?, cancel.clone());
            Ok(Answer { found, cancel })
        };
        Job {
            work: Box::new(answer),
            cancel: self.0.insert(Cancel::default()).clone(),
            delay: Delay::None,
        }
    }

    /// From the start of a job until it is cancelled, whether or not it has answered.
    pub fn is_taken(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        if let Some(job) = self.0.take() {
            job.cancel();
        }
    }
}

impl Drop for JobSlot {
    fn drop(&mut self) {
        self.cancel();
    }
}
