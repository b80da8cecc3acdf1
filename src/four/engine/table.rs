//! What is known about positions already searched, shared by all threads without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use memmap2::MmapMut;

/// 2²¹ buckets of 32 bytes make 64 MiB. A larger table is slower, as it misses the caches more.
const INDEX_BITS: u32 = 21;
const KEY_BITS: u32 = 56;
const CHECK_BITS: u32 = KEY_BITS - INDEX_BITS;

// An entry, from its highest bit: priority, lower bound, upper bound, check.
const BOUND_BITS: u32 = 6;
const UPPER_AT: u32 = CHECK_BITS;
const LOWER_AT: u32 = UPPER_AT + BOUND_BITS;
const PRIORITY_AT: u32 = LOWER_AT + BOUND_BITS;
const CHECK: u64 = (1 << CHECK_BITS) - 1;

/// Entries lose one point of priority each time that this many positions have been searched.
const WORK_PER_AGE: u64 = 1 << 22;
const LAST_AGE: u64 = (1 << (u64::BITS - PRIORITY_AT)) - 64;

type Bucket = [AtomicU64; 4];

/// The score lies between these, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    const FAR: i32 = 1 << (BOUND_BITS - 1);

    #[inline(always)]
    pub fn at_least(lower: i32) -> Self {
        Self {
            lower,
            upper: Self::FAR,
        }
    }

    #[inline(always)]
    pub fn at_most(upper: i32) -> Self {
        Self {
            lower: -Self::FAR,
            upper,
        }
    }

    /// A bound that settles whether the score reaches `goal`, if either does.
    #[inline(always)]
    pub fn settle(self, goal: i32) -> Option<i32> {
        if self.lower >= goal {
            Some(self.lower)
        } else {
            (self.upper < goal).then_some(self.upper)
        }
    }

    /// An empty entry unpacks as knowing nothing.
    #[inline(always)]
    fn unpack(entry: u64) -> Self {
        let field = |at: u32| (entry >> at) as i32 & ((1 << BOUND_BITS) - 1);
        Self {
            lower: field(LOWER_AT) - Self::FAR,
            upper: Self::FAR - field(UPPER_AT),
        }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        ((self.lower + Self::FAR) as u64) << LOWER_AT
            | ((Self::FAR - self.upper) as u64) << UPPER_AT
    }
}

/// A position's place in the table. No two positions share one, so a hit is never false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slot(pub u64);

impl Slot {
    #[inline(always)]
    pub fn of(key: u64) -> Self {
        // Multiplying by an odd number only shuffles the 56-bit numbers.
        Self(key.wrapping_mul(0x9e_3779_b97f_4a7d) & ((1 << KEY_BITS) - 1))
    }
}

pub(super) struct Table {
    /// Keeps the memory that `buckets` points into.
    _memory: MmapMut,
    buckets: &'static [Bucket; 1 << INDEX_BITS],
    work: AtomicU64,
    age: AtomicU32,
}

impl Table {
    pub fn new() -> Self {
        let mut memory =
            MmapMut::map_anon(size_of::<Bucket>() << INDEX_BITS).expect("out of memory");
        // Large pages make random access much quicker. Without them it still works.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        // SAFETY: the mapping is of this size, page-aligned and zeroed, which is valid for
        // atomics. It never moves, and `buckets` is private, so no borrow outlives it.
        let buckets = unsafe { &*memory.as_mut_ptr().cast() };
        Self {
            _memory: memory,
            buckets,
            work: AtomicU64::new(0),
            age: AtomicU32::new(0),
        }
    }

    /// Lets new entries push out those of searches long past.
    pub fn advance_age(&self, positions_searched: u64) {
        let age = self.work.fetch_add(positions_searched, Relaxed) / WORK_PER_AGE;
        self.age.store(age.min(LAST_AGE) as u32, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, slot: Slot) -> &Bucket {
        &self.buckets[(slot.0 >> CHECK_BITS) as usize % self.buckets.len()]
    }

    #[inline(always)]
    pub fn prefetch(&self, slot: Slot) {
        let _bucket = self.bucket(slot);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it only gives a hint.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.as_ptr().cast());
        }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Bounds {
        let mut found = 0;
        for entry in self.bucket(slot).iter().rev() {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable((entry ^ slot.0) & CHECK == 0, entry, found);
        }
        Bounds::unpack(found)
    }

    /// Adds to what is known of a position, or else replaces the entry that was least work.
    #[inline(always)]
    pub fn put(&self, slot: Slot, bounds: Bounds, work: u64) {
        let bucket = self.bucket(slot);
        let rank = |(index, entry): (usize, &AtomicU64)| {
            let entry = entry.load(Relaxed);
            let is_ours = (entry ^ slot.0) & CHECK == 0;
            std::hint::select_unpredictable(is_ours, 0, entry >> PRIORITY_AT) << 2 | index as u64
        };
        let ranks = bucket.iter().enumerate().map(rank);
        let chosen = &bucket[ranks.fold(u64::MAX, u64::min) as usize % 4];
        let old = chosen.load(Relaxed);
        let old = std::hint::select_unpredictable((old ^ slot.0) & CHECK == 0, old, 0);
        let known = Bounds::unpack(old);
        let bounds = Bounds {
            lower: bounds.lower.max(known.lower),
            upper: bounds.upper.min(known.upper),
        };
        let priority = u64::from(self.age.load(Relaxed) + u64::BITS - work.leading_zeros());
        let priority = priority.max(old >> PRIORITY_AT);
        chosen.store(
            priority << PRIORITY_AT | bounds.pack() | slot.0 & CHECK,
            Relaxed,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_add_up_and_the_least_work_is_forgotten_first() {
        let table = Table::new();
        table.put(Slot(1), Bounds::at_least(-3), 1000);
        table.put(Slot(1), Bounds::at_most(5), 1);
        for (check, work) in [(2, 50), (3, 2), (4, 50), (5, 9)] {
            table.put(Slot(check), Bounds::at_least(1), work);
        }
        assert_eq!(
            table.get(Slot(1)),
            Bounds {
                lower: -3,
                upper: 5
            }
        );
        let kept = [2, 3, 4, 5].map(|check| table.get(Slot(check)).settle(1));
        assert_eq!(kept, [Some(1), None, Some(1), Some(1)]);
    }
}
