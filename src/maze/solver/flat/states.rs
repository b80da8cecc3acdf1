//! Many of the player's states at once, so that a whole maze can be flooded with them.

use std::ops::{BitAnd, BitOr, Not};

use crate::maze::player::PlayerState;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::maze::solver) struct StateSet(u128);

impl StateSet {
    pub const ALL: Self = Self(u128::MAX >> (u128::BITS as usize - PlayerState::COUNT));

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
