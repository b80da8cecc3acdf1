//! A job that brings a game, and that the player is told of if it takes a while.

use crate::controller::shared::{Effect, JobId, Pending, SLOW};
use crate::play::{Cancel, Cancelled};

/// Dropping it calls the work off.
pub(super) struct SlowJob<A> {
    work: Pending<A>,
    /// None once it has run out.
    timer: Option<Pending<()>>,
}

impl<A: Send + 'static> SlowJob<A> {
    pub fn start(
        work: impl FnOnce(&Cancel) -> Result<A, Cancelled> + Send + 'static,
        effects: &mut Vec<Effect>,
    ) -> Self {
        let (work, mut job) = Pending::start(work);
        job.is_awaited = true;
        let (timer, mut wait) = Pending::start(|_| Ok(()));
        wait.delay = SLOW;
        effects.extend([job, wait].map(Effect::Run));
        Self {
            work,
            timer: Some(timer),
        }
    }

    pub fn is_slow(&self) -> bool {
        self.timer.is_none()
    }

    /// Gives the answer, if it is the work that has finished.
    pub fn finish_job(&mut self, id: JobId) -> Option<A> {
        self.timer.take_if(|timer| timer.id() == id);
        self.work.take_answer(id)
    }
}
