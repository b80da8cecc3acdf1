//! New streets: their level and size, and having the next ones ready.

use crate::bulls::{Attempt, Limit, Parameters};
use crate::controller::shared::{Answer, Job, JobSlot};
use crate::geometry::Size;
use crate::play::{Cancel, Cancelled, Seed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RunSetUp {
    pub size: Size,
    pub parameters: Parameters,
}

impl Default for RunSetUp {
    fn default() -> Self {
        Self {
            size: Limit::DEFAULT_SIZE,
            parameters: Parameters::default(),
        }
    }
}

impl RunSetUp {
    /// None for a map of the tour, which is nobody's choice of size and bulls.
    pub(super) fn of(attempt: &Attempt) -> Option<Self> {
        attempt.leg.is_none().then(|| Self {
            size: attempt.run.streets().size(),
            parameters: attempt.run.parameters(),
        })
    }

    pub fn deal(self, seed: Seed, cancel: &Cancel) -> Result<Attempt, Cancelled> {
        Attempt::dealt(self.size, self.parameters, seed, cancel)
    }
}

#[derive(Default)]
pub(super) struct Dealer {
    /// What *New Streets* deals. A map of the tour leaves it as it was.
    pub wanted: RunSetUp,
    pub ready: Option<Attempt>,
    dealing: JobSlot,
}

impl Dealer {
    pub fn deal_ahead(&mut self, seed: Seed) -> Job<Answer<Attempt>> {
        let wanted = self.wanted;
        self.ready = None;
        self.dealing.start(move |cancel| wanted.deal(seed, cancel))
    }

    /// The streets that are ready. If there are none, none will be.
    pub fn take(&mut self) -> Option<Attempt> {
        self.dealing.cancel();
        self.ready.take()
    }
}
