//! Long computations: calling them off from another thread, and how many can run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Clones share one flag. Whoever thinks looks at it now and then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

/// The computation was called off, and has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        match self.0.load(Ordering::Relaxed) {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }
}

/// How many threads can think at once.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs a computation that nobody can call off.
pub(crate) fn to_the_end<T>(think: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    think(&Cancel::default()).expect("nobody else holds the flag")
}
