//! The lines between squares, on which walls and doors stand.

use crate::geometry::{Direction, Position, Size};

/// One of the two edges that belong to a square. The other two belong to its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Above,
    Left,
}

impl Side {
    /// The two ways through it.
    pub(super) fn crossings(self) -> [Direction; 2] {
        match self {
            Self::Above => [Direction::North, Direction::South],
            Self::Left => [Direction::East, Direction::West],
        }
    }

    pub(super) fn of(self, square: Position) -> Edge {
        match self {
            Self::Above => Edge::Above(square),
            Self::Left => Edge::LeftOf(square),
        }
    }
}

/// The line between two squares, named after the square below or right of it.
/// The south and east borders are named after squares just outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edge {
    Above(Position),
    LeftOf(Position),
}

impl Edge {
    /// Every edge between two squares of a maze, in reading order.
    pub fn inner(size: Size) -> impl Iterator<Item = Self> {
        let both = size
            .positions()
            .flat_map(|at| [Self::Above(at), Self::LeftOf(at)]);
        both.filter(move |edge| edge.is_inside(size))
    }

    /// Whether it has a square of the maze on both sides.
    pub fn is_inside(self, size: Size) -> bool {
        match self {
            Self::Above(at) => at.row > 0 && size.contains(at),
            Self::LeftOf(at) => at.col > 0 && size.contains(at),
        }
    }

    pub(super) fn is_border(self, Size { rows, cols }: Size) -> bool {
        match self {
            Self::Above(at) => at.col < cols && (at.row == 0 || at.row == rows),
            Self::LeftOf(at) => at.row < rows && (at.col == 0 || at.col == cols),
        }
    }

    /// The square that it belongs to.
    pub(super) fn square(self) -> Position {
        let (Self::Above(square) | Self::LeftOf(square)) = self;
        square
    }

    pub fn side(self) -> Side {
        match self {
            Self::Above(_) => Side::Above,
            Self::LeftOf(_) => Side::Left,
        }
    }
}
