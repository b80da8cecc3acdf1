//! Moving, by the strategy pattern: one small type for each direction.

use super::edge::Edge;
use crate::geometry::{Direction, Position};

pub(super) trait Move {
    /// The edge that a step from this square goes through.
    fn crosses(&self, from: Position) -> Edge;

    /// Where the step ends. The border is wall, so an open edge always has a square behind it.
    fn destination(&self, from: Position) -> Position;
}

struct North;
struct East;
struct South;
struct West;

impl Move for North {
    fn crosses(&self, from: Position) -> Edge {
        Edge::Above(from)
    }

    fn destination(&self, from: Position) -> Position {
        Position::new(from.row - 1, from.col)
    }
}

impl Move for East {
    fn crosses(&self, from: Position) -> Edge {
        Edge::LeftOf(self.destination(from))
    }

    fn destination(&self, from: Position) -> Position {
        Position::new(from.row, from.col + 1)
    }
}

impl Move for South {
    fn crosses(&self, from: Position) -> Edge {
        Edge::Above(self.destination(from))
    }

    fn destination(&self, from: Position) -> Position {
        Position::new(from.row + 1, from.col)
    }
}

impl Move for West {
    fn crosses(&self, from: Position) -> Edge {
        Edge::LeftOf(from)
    }

    fn destination(&self, from: Position) -> Position {
        Position::new(from.row, from.col - 1)
    }
}

pub(super) fn towards(way: Direction) -> &'static dyn Move {
    match way {
        Direction::North => &North,
        Direction::East => &East,
        Direction::South => &South,
        Direction::West => &West,
    }
}

impl Edge {
    /// The side of a square that lies this way.
    pub fn of(square: Position, way: Direction) -> Self {
        towards(way).crosses(square)
    }
}
