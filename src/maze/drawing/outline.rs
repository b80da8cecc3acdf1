//! The walls of a drawing, whose start and exits may still have to be placed.

use crate::geometry::{Direction, Position};
use crate::maze::edge::Edge;
use crate::maze::layout::Maze;
use crate::maze::plan::Plan;
use crate::maze::solver::shortest_route;
use crate::maze::square::{Barrier, Item};
use crate::play::to_the_end;

#[derive(Clone)]
pub(crate) struct Outline {
    /// Only its walls and its credits count.
    pub plan: Plan,
    pub start: Option<Position>,
    pub exits: Vec<Position>,
    pub(super) has_blocks: bool,
}

impl Outline {
    /// None until it has a start and an exit.
    pub fn to_maze(&self) -> Option<Maze> {
        let start = self.start.filter(|_| !self.exits.is_empty())?;
        Some(self.with_ends(start, &self.exits))
    }

    /// Whether a square is walled in, as a block of wall is.
    pub fn is_solid(&self, at: Position) -> bool {
        let is_walled = |&way| self.plan.barrier(Edge::of(at, way)) == Some(Barrier::Wall);
        Direction::ALL.iter().all(is_walled)
    }

    pub(super) fn with_ends(&self, start: Position, exits: &[Position]) -> Maze {
        let mut plan = self.plan.clone();
        plan.start = start;
        for &exit in exits {
            plan.add(exit, Item::End);
        }
        let mut maze = Maze::new(plan);
        maze.has_blocks = self.has_blocks;
        maze
    }
}

pub(super) fn can_be_won(maze: &Maze) -> bool {
    to_the_end(|cancel| shortest_route(maze, cancel)).is_some()
}
