//! How threads that search the same position keep out of each other's way.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::Slot;

/// Positions with more discs are over too quickly to be worth sharing out.
pub(super) const LAST_SHARED_DISC: i32 = 24;

/// The positions that some thread is in. The others try another move first.
/// A mark that is lost or left behind costs only time.
pub(super) struct BusyPositions {
    marks: [AtomicU64; 4096],
}

impl BusyPositions {
    pub fn new() -> Self {
        let marks = [const { AtomicU64::new(0) }; 4096];
        Self { marks }
    }

    fn mark(&self, slot: Slot) -> &AtomicU64 {
        &self.marks[(slot.0 >> 40) as usize % self.marks.len()]
    }

    pub fn contains(&self, slot: Slot) -> bool {
        self.mark(slot).load(Relaxed) == slot.0
    }

    pub fn enter(&self, slot: Slot) {
        self.mark(slot).store(slot.0, Relaxed);
    }

    pub fn leave(&self, slot: Slot) {
        self.mark(slot).store(0, Relaxed);
    }
}
