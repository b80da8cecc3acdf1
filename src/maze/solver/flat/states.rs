//! Many of the player's states at once, so that a whole maze can be flooded with them.

use std::collections::VecDeque;
use std::ops::{BitAnd, BitOr, Not};

use crate::maze::player::PlayerState;
use crate::play::{Cancel, Cancelled};

const _: () = assert!(PlayerState::COUNT <= u128::BITS as usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::maze::solver) struct StateSet(u128);

impl StateSet {
    pub fn of(state: PlayerState) -> Self {
        Self(1 << state.index())
    }

    pub fn those(is_in: impl Fn(PlayerState) -> bool) -> Self {
        let states = PlayerState::all().into_iter().filter(|&state| is_in(state));
        states.map(Self::of).fold(Self::default(), BitOr::bitor)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, state: PlayerState) -> bool {
        !(self & Self::of(state)).is_empty()
    }

    /// All that a table gives for these states.
    pub fn look_up(mut self, table: &[Self; PlayerState::COUNT]) -> Self {
        let mut found = Self::default();
        while !self.is_empty() {
            found = found | table[self.0.trailing_zeros() as usize];
            self.0 &= self.0 - 1;
        }
        found
    }
}

impl BitAnd for StateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for StateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for StateSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// States spreading from square to square, which are numbered in reading order.
pub(in crate::maze::solver) struct Flood {
    reached: Vec<StateSet>,
    /// What each square has yet to pass on.
    fresh: Vec<StateSet>,
    now: VecDeque<u32>,
    later: VecDeque<u32>,
}

impl Flood {
    pub fn new(area: usize) -> Self {
        Self {
            reached: vec![StateSet::default(); area],
            fresh: vec![StateSet::default(); area],
            now: VecDeque::new(),
            later: VecDeque::new(),
        }
    }

    /// A square that changes states should wait, so that all that reaches it travels on together.
    #[inline]
    pub fn add(&mut self, square: usize, states: StateSet, should_wait: bool) {
        let new = states & !self.reached[square];
        if new.is_empty() {
            return;
        }
        if self.fresh[square].is_empty() && should_wait {
            self.later.push_back(square as u32);
        } else if self.fresh[square].is_empty() {
            self.now.push_back(square as u32);
        }
        self.reached[square] = self.reached[square] | new;
        self.fresh[square] = self.fresh[square] | new;
    }

    /// Has `spread` pass on what is new to each square, and returns the states on every square.
    pub fn run(
        mut self,
        cancel: &Cancel,
        spread: impl Fn(&mut Self, usize, StateSet),
    ) -> Result<Vec<StateSet>, Cancelled> {
        loop {
            cancel.check()?;
            while let Some(square) = self.now.pop_front() {
                let states = std::mem::take(&mut self.fresh[square as usize]);
                spread(&mut self, square as usize, states);
            }
            if self.later.is_empty() {
                return Ok(self.reached);
            }
            std::mem::swap(&mut self.now, &mut self.later);
        }
    }
}
