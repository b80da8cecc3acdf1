//! Where the player is, has been, and what they carry.

use std::collections::BTreeMap;
use std::ops::{BitAnd, BitOr};

use super::colour::Colour;
use crate::geometry::{Grid, Position, Size};

/// All that a rule may ask about the player, a bit for each fact: the colours held, and the levers.
/// The solver tries the rules on every state, so each further bit can double its work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PlayerState(u8);

impl PlayerState {
    const BITS: usize = Colour::ALL.len() + 1;
    const LEVER: u8 = 1 << Colour::ALL.len();
    pub const COUNT: usize = 1 << Self::BITS;
    pub const EVERY_KEY: Self = Self((1 << Colour::ALL.len()) - 1);

    pub fn holds(self, colour: Colour) -> bool {
        self.with_key(colour) == self
    }

    pub fn keys(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&key| self.holds(key))
    }

    pub fn with_key(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour as u8)
    }

    pub fn without_key(self, colour: Colour) -> Self {
        Self(self.0 & !(1 << colour as u8))
    }

    /// Whether levers have been pulled an odd number of times.
    pub fn has_pulled_lever(self) -> bool {
        self.0 & Self::LEVER != 0
    }

    pub fn after_pulling_lever(self) -> Self {
        Self(self.0 ^ Self::LEVER)
    }

    /// The same in all but its keys, which are those of `other`.
    pub fn with_keys_of(self, other: Self) -> Self {
        Self(self.0 & !Self::EVERY_KEY.0) | (other & Self::EVERY_KEY)
    }

    pub fn has_same_keys_as(self, other: Self) -> bool {
        self.with_keys_of(other) == self
    }

    /// Every state, in the order of [`Self::index`].
    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The bits that can change the answer to a question.
    pub fn bits_that_decide(question: impl Fn(Self) -> bool) -> Self {
        let decides = |&bit: &u8| {
            let mut states = Self::all().into_iter();
            states.any(|state| question(state) != question(Self(state.0 ^ bit)))
        };
        Self((0..Self::BITS).map(|bit| 1 << bit).filter(decides).sum())
    }
}

impl BitAnd for PlayerState {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PlayerState {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    position: Position,
    state: PlayerState,
    key_counts: BTreeMap<Colour, usize>,
    visited: Grid<bool>,
}

impl Player {
    /// Before entering a maze of this size.
    pub(super) fn new(size: Size) -> Self {
        Self {
            position: Position::default(),
            state: PlayerState::default(),
            key_counts: BTreeMap::new(),
            visited: Grid::filled(size, false),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub(super) fn state(&self) -> PlayerState {
        self.state
    }

    pub fn holds(&self, colour: Colour) -> bool {
        self.state.holds(colour)
    }

    /// Each colour held, with how many.
    pub fn keys(&self) -> impl Iterator<Item = (Colour, usize)> {
        let counts = self.key_counts.iter();
        counts.map(|(&colour, &count)| (colour, count))
    }

    pub fn has_visited(&self, square: Position) -> bool {
        self.visited[square]
    }

    pub(super) fn enter(&mut self, square: Position, state: PlayerState) {
        self.position = square;
        self.state = state;
        self.visited[square] = true;
    }

    pub(super) fn take_keys(&mut self, colour: Colour, count: usize) {
        *self.key_counts.entry(colour).or_default() += count;
    }
}
