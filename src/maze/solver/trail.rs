//! How a breadth-first search finds its way back.
//!
//! Nodes leave the queue in the order in which they joined it. So it is enough to note, for each
//! that leaves, which of its steps added one. That is a byte a node, and it is written in order,
//! which is many times quicker than a note on each square.

use super::flat::Ways;
use crate::geometry::Direction;

#[derive(Default)]
pub(super) struct Trail(Vec<Ways>);

impl Trail {
    /// The steps that added a node, tried in the order of [`Direction::ALL`].
    #[inline]
    pub fn push(&mut self, ways: Ways) {
        self.0.push(ways);
    }

    /// The way from the start to the node that left the queue after all those that were noted.
    pub fn route_to_next(&self) -> Vec<Direction> {
        // Nodes are numbered as they joined, and the start is 0.
        let mut wanted = self.0.len();
        let mut route = Vec::new();
        let mut first_added = 1 + self.0.iter().map(|ways| ways.len()).sum::<usize>();
        for (node, ways) in self.0.iter().enumerate().rev() {
            first_added -= ways.len();
            if first_added <= wanted {
                route.extend(ways.iter().nth(wanted - first_added));
                wanted = node;
            }
        }
        route.reverse();
        route
    }
}
