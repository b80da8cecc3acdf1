//! Where the player is, has been, and what they carry.

use std::collections::{BTreeMap, HashSet};

use super::Colour;
use crate::geometry::Position;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    position: Position,
    keys: BTreeMap<Colour, usize>,
    visited: HashSet<Position>,
}

impl Player {
    pub fn position(&self) -> Position {
        self.position
    }

    pub fn holds(&self, colour: Colour) -> bool {
        self.keys.contains_key(&colour)
    }

    /// Each colour held, with how many.
    pub fn keys(&self) -> impl Iterator<Item = (Colour, usize)> {
        self.keys.iter().map(|(&colour, &count)| (colour, count))
    }

    pub fn has_visited(&self, square: Position) -> bool {
        self.visited.contains(&square)
    }

    /// Goes to a square and returns the keys taken there, which is none on a second visit.
    pub(super) fn enter(&mut self, square: Position, keys: Vec<Colour>) -> Vec<Colour> {
        self.position = square;
        if !self.visited.insert(square) {
            return Vec::new();
        }
        for &colour in &keys {
            *self.keys.entry(colour).or_default() += 1;
        }
        keys
    }
}
