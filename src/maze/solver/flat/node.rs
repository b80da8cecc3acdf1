//! What a search visits: a square, and the player's state on it. There can be 128 million.

use crate::geometry::Size;
use crate::maze::player::PlayerState;

#[derive(Clone, Copy)]
pub(in crate::maze::solver) struct Node {
    /// In reading order.
    pub square: u32,
    pub state: PlayerState,
}

/// A bit for each node, which is little enough to stay in the processor's cache.
pub(in crate::maze::solver) struct NodeSet {
    words: Vec<u64>,
    area: usize,
}

impl NodeSet {
    pub fn new(size: Size) -> Self {
        Self {
            words: vec![0; (size.area() * PlayerState::COUNT).div_ceil(64)],
            area: size.area(),
        }
    }

    /// Returns whether it was added, and was not there before.
    #[inline]
    pub fn insert_if(&mut self, node: Node, is_wanted: bool) -> bool {
        let index = node.state.index() * self.area + node.square as usize;
        let word = &mut self.words[index / 64];
        let added = u64::from(is_wanted) << (index % 64) & !*word;
        *word |= added;
        added != 0
    }
}
