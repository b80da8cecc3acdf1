//! The best of the random maps that a deal has tried, and what trying them has cost.

use crate::bulls::{Escape, Run};
use crate::play::{Cancel, Cancelled};

/// The fitness of a map that meets its target. Others have less.
pub(super) const ON_TARGET: f64 = 1.0;
/// A search for an escape costs about this many steps, or a hundred times as many if it finds no answer.
const STEPS_PER_SEARCH: usize = 200_000;

pub(super) struct Best {
    pub run: Option<Run>,
    /// Having an escape counts before fitness.
    rank: (bool, f64),
    /// In steps of bulls, a measure that needs no clock.
    pub work: usize,
}

impl Best {
    pub fn new() -> Self {
        Self {
            run: None,
            rank: (false, f64::MIN),
            work: 0,
        }
    }

    pub fn is_final(&self, budget: usize) -> bool {
        self.work >= budget || self.rank >= (true, ON_TARGET)
    }

    pub fn consider(&mut self, run: Run, fitness: f64, cancel: &Cancel) -> Result<(), Cancelled> {
        if (true, fitness) > self.rank {
            let escape = Escape::find(&run, cancel)?;
            self.work += STEPS_PER_SEARCH * if escape == Escape::Unknown { 100 } else { 1 };
            let rank = (escape.route().is_some(), fitness);
            if rank > self.rank {
                self.rank = rank;
                self.run = Some(run);
            }
        }
        Ok(())
    }

    pub fn into_run(self) -> Run {
        self.run.expect("the first map is better than none")
    }
}
