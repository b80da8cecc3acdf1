//! One thread's alpha-beta search. It asks only one question: does the score reach a goal?

use super::bits::{self, Spaces};
use super::busy::{BusyPositions, LAST_SHARED_DISC};
use super::claimeven;
use super::node::{Node, SPACES, win_with_disc};
use super::order::{self, CutoffStats};
use super::table::{Bounds, Slot, Table};
use crate::play::{Cancel, Cancelled};

/// How often to look up from the search, in positions.
const POLL_EVERY: u64 = 512;

/// For `abandoned_after`: nothing is abandoned, or everything is.
const NOTHING: i32 = i32::MAX;
const EVERYTHING: i32 = -1;

/// The highest bit of a move's rank. A move loses it when another thread is found there.
const NOT_DEFERRED: u32 = 1 << 20;

pub(super) struct Search<'a> {
    table: &'a Table,
    busy: Option<&'a BusyPositions>,
    cancel: &'a Cancel,
    visited: u64,
    cutoffs: CutoffStats,
    /// The questions being asked on the way down, by their number of discs.
    open: [Option<(Slot, i32)>; LAST_SHARED_DISC as usize + 1],
    /// Positions with more discs than this return at once, and their results mean nothing.
    abandoned_after: i32,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, busy: Option<&'a BusyPositions>, cancel: &'a Cancel) -> Self {
        Self {
            table,
            busy,
            cancel,
            visited: 0,
            cutoffs: CutoffStats::new(),
            open: [None; LAST_SHARED_DISC as usize + 1],
            abandoned_after: NOTHING,
        }
    }

    /// A lower bound that reaches `goal`, or an upper bound short of it.
    /// The side to move must not be able to win at once.
    pub fn bound(&mut self, node: &Node, goal: i32) -> Result<i32, Cancelled> {
        let before = self.visited;
        let bound = if has_wide_instructions() {
            self.descend::<true>(node, goal)
        } else {
            self.descend::<false>(node, goal)
        };
        self.table.advance_age(self.visited - before);
        match self.abandoned_after {
            EVERYTHING => Err(Cancelled),
            _ => Ok(bound),
        }
    }

    /// The search is compiled twice: for any processor, and for those with `WIDE` instructions.
    #[inline(always)]
    fn descend<const WIDE: bool>(&mut self, node: &Node, goal: i32) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if WIDE {
            // SAFETY: `WIDE` is set only by `bound`, after it has asked the processor.
            return unsafe { self.visit_wide(node, goal) };
        }
        self.visit_plain(node, goal)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn visit_wide(&mut self, node: &Node, goal: i32) -> i32 {
        self.visit::<true>(node, goal)
    }

    #[inline(never)]
    fn visit_plain(&mut self, node: &Node, goal: i32) -> i32 {
        self.visit::<false>(node, goal)
    }

    #[inline(always)]
    fn visit<const WIDE: bool>(&mut self, node: &Node, goal: i32) -> i32 {
        let moves = node.safe_moves();
        if moves == 0 {
            return -win_with_disc(node.discs + 2);
        }
        if node.discs >= SPACES - 2 {
            return 0;
        }
        let possible = Bounds {
            lower: -win_with_disc(node.discs + 4),
            upper: win_with_disc(node.discs + 3),
        };
        if let Some(bound) = possible.settle(goal) {
            return bound;
        }
        if moves.is_power_of_two() {
            let forced = node.after(moves, node.threats_with(moves));
            self.table.prefetch(Slot::of(forced.key()));
            return match claimeven::upper_bound(&forced) {
                Some(upper_bound) if -upper_bound >= goal => -upper_bound,
                _ => -self.descend::<WIDE>(&forced, 1 - goal),
            };
        }
        let slot = Slot::of(node.key());
        if let Some(bound) = self.table.get(slot).settle(goal) {
            return bound;
        }
        let before = self.visited;
        self.visited += 1;
        if self.visited.is_multiple_of(POLL_EVERY) {
            self.poll();
        }
        let bound = self.branch::<WIDE>(node, slot, moves, goal);
        if node.discs <= self.abandoned_after {
            let bounds = if bound >= goal {
                Bounds::at_least(bound)
            } else {
                Bounds::at_most(bound)
            };
            self.table.put(slot, bounds, self.visited - before);
        }
        bound
    }

    /// Tries all that is cheap on every move before it searches any.
    #[inline(always)]
    fn branch<const WIDE: bool>(
        &mut self,
        node: &Node,
        slot: Slot,
        moves: Spaces,
        goal: i32,
    ) -> i32 {
        let mut slots = [Slot::default(); 8];
        for space in bits::each(moves) {
            let slot = Slot::of(node.after(space, 0).key());
            self.table.prefetch(slot);
            slots[bits::column_of(space)] = slot;
        }
        // All columns at once, which the compiler turns into vector instructions.
        let mut spaces = [0; 8];
        let mut threats = [0; 8];
        let mut winning = 0;
        let mut holding = 0;
        let black_leads = node.discs % 2 == 0;
        for index in 0..8 {
            let space = moves & bits::column(index);
            spaces[index] = space;
            threats[index] = node.threats_with(space);
            let child = node.after(space, threats[index]);
            winning |= if child.safe_moves() == 0 { space } else { 0 };
            holding |= if claimeven::leaders_lines(&child, black_leads) == 0 {
                space
            } else {
                0
            };
        }
        if winning != 0 {
            return win_with_disc(node.discs + 3);
        }
        for space in bits::each(holding) {
            if let Some(upper_bound) =
                claimeven::upper_bound(&node.after(space, threats[bits::column_of(space)]))
                && -upper_bound >= goal
            {
                return -upper_bound;
            }
        }
        // Only that quickest win would have been enough.
        if goal > win_with_disc(node.discs + 5) {
            return win_with_disc(node.discs + 5);
        }

        let mut best = -SPACES;
        // Each rank is a move's rating, with its index in the low bits. Zero is no move.
        let mut ranks = [0u32; 8];
        for space in bits::each(moves) {
            let index = bits::column_of(space);
            match self.table.get(slots[index]).settle(1 - goal) {
                Some(bound) if -bound >= goal => return -bound,
                Some(bound) => best = best.max(-bound),
                None => {
                    let rating = order::rate_space(node, space, threats[index])
                        + self.cutoffs.bonus(node, space);
                    ranks[index] = NOT_DEFERRED | ((rating + (1 << 12)) as u32) << 3 | index as u32;
                }
            }
        }

        let busy = self.busy.filter(|_| node.discs <= LAST_SHARED_DISC);
        let mut is_first = true;
        while let rank @ 1.. = ranks.into_iter().fold(0, u32::max) {
            let index = rank as usize % 8;
            let child = node.after(spaces[index], threats[index]);
            let score = match busy {
                None => -self.descend::<WIDE>(&child, 1 - goal),
                Some(busy) if !is_first && rank >= NOT_DEFERRED && busy.contains(slots[index]) => {
                    ranks[index] -= NOT_DEFERRED;
                    continue;
                }
                Some(busy) => {
                    self.open[node.discs as usize] = Some((slot, goal));
                    busy.enter(slots[index]);
                    let score = -self.descend::<WIDE>(&child, 1 - goal);
                    busy.leave(slots[index]);
                    self.open[node.discs as usize] = None;
                    if self.abandoned_after == node.discs {
                        self.abandoned_after = NOTHING;
                        match self.table.get(slot).settle(goal) {
                            Some(bound) => return bound,
                            None => continue,
                        }
                    }
                    score
                }
            };
            self.cutoffs.record(node, spaces[index], score >= goal);
            if score >= goal || node.discs > self.abandoned_after {
                return score;
            }
            best = best.max(score);
            ranks[index] = 0;
            is_first = false;
        }
        best
    }

    /// Abandons what is no longer wanted, or what another thread has answered.
    #[cold]
    fn poll(&mut self) {
        if self.cancel.check().is_err() {
            self.abandoned_after = EVERYTHING;
        } else if self.busy.is_some() {
            let is_answered = |&(slot, goal)| self.table.get(slot).settle(goal).is_some();
            let mut open = self.open.iter();
            if let Some(discs) = open.position(|asked| asked.as_ref().is_some_and(is_answered)) {
                self.abandoned_after = self.abandoned_after.min(discs as i32);
            }
        }
    }
}

fn has_wide_instructions() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}
