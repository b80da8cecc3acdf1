//! The maze itself: what never changes while it is played.

use std::collections::HashMap;
use std::fmt;

use super::square::{Contents, HorizontalDoor, Layers, Square, VerticalDoor};
use super::{Colour, movement};
use crate::geometry::{Direction, Grid, Position, Size};

/// The line between two squares, named after the square below or right of it.
/// The south and east borders are named after squares just outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edge {
    Above(Position),
    LeftOf(Position),
}

impl Edge {
    /// The side of a square that lies this way.
    pub fn of(square: Position, way: Direction) -> Self {
        movement::towards(way).crosses(square)
    }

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

    /// Its square, and which of that square's two edges it is.
    pub(super) fn slot(self) -> (Position, usize) {
        match self {
            Self::Above(square) => (square, 0),
            Self::LeftOf(square) => (square, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Barrier {
    Wall,
    Door(Colour),
}

/// What stands on an edge. A door's colour is with its decorator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Built {
    Nothing,
    Wall,
    Door,
}

pub(crate) struct Maze {
    edges: Grid<[Built; 2]>,
    /// Only the squares with something on them.
    squares: HashMap<Position, Layers>,
    start: Position,
    /// Whether it was read from a drawing in blocks, whose walls are whole squares.
    pub(super) has_blocks: bool,
}

impl Maze {
    pub(super) fn new(size: Size) -> Self {
        Self {
            edges: Grid::filled(size, [Built::Nothing; 2]),
            squares: HashMap::new(),
            start: Position::default(),
            has_blocks: false,
        }
    }

    pub fn size(&self) -> Size {
        self.edges.size()
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn contents(&self, at: Position) -> Contents<'_> {
        let layers = self.squares.get(&at);
        layers.map(Layers::contents).unwrap_or_default()
    }

    /// Every square that has something on it, in no order.
    pub fn decorated(&self) -> impl Iterator<Item = (Position, Contents<'_>)> {
        let squares = self.squares.iter();
        squares.map(|(&at, layers)| (at, layers.contents()))
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        let door = match (self.built(edge), edge) {
            (Built::Nothing, _) => return None,
            (Built::Wall, _) => return Some(Barrier::Wall),
            (Built::Door, Edge::Above(square)) => self.contents(square).door_above,
            (Built::Door, Edge::LeftOf(square)) => self.contents(square).door_left,
        };
        door.map(Barrier::Door)
    }

    /// What is in the way of a step from a square.
    pub fn barrier_towards(&self, from: Position, way: Direction) -> Option<Barrier> {
        self.barrier(movement::towards(way).crosses(from))
    }

    /// Whether a square is walled in and bare, and so might as well be stone.
    pub fn is_solid(&self, at: Position) -> bool {
        let is_walled = |&way| self.barrier_towards(at, way) == Some(Barrier::Wall);
        at != self.start && Direction::ALL.iter().all(is_walled) && !self.squares.contains_key(&at)
    }

    pub fn has_blocks(&self) -> bool {
        self.has_blocks
    }

    /// Whether a wall or a door leaves the top left corner of `square` that way.
    pub fn joins(&self, square: Position, way: Direction) -> bool {
        let Size { rows, cols } = self.size();
        let corners = Size::new(rows + 1, cols + 1);
        corners.neighbour(square, way).is_some_and(|next| {
            let edge = match way {
                Direction::North => Edge::LeftOf(next),
                Direction::East => Edge::Above(square),
                Direction::South => Edge::LeftOf(square),
                Direction::West => Edge::Above(next),
            };
            self.built(edge) != Built::Nothing
        })
    }

    pub(super) fn is_border(&self, edge: Edge) -> bool {
        let Size { rows, cols } = self.size();
        match edge {
            Edge::Above(at) => at.col < cols && (at.row == 0 || at.row == rows),
            Edge::LeftOf(at) => at.row < rows && (at.col == 0 || at.col == cols),
        }
    }

    pub(super) fn built(&self, edge: Edge) -> Built {
        if self.is_border(edge) {
            return Built::Wall;
        }
        let (square, side) = edge.slot();
        self.edges[square][side]
    }

    pub(super) fn build(&mut self, edge: Edge, barrier: Barrier) {
        let (square, side) = edge.slot();
        self.edges[square][side] = match barrier {
            Barrier::Wall => Built::Wall,
            Barrier::Door(_) => Built::Door,
        };
        if let Barrier::Door(colour) = barrier {
            match edge {
                Edge::Above(_) => self.decorate(square, |inner| HorizontalDoor { inner, colour }),
                Edge::LeftOf(_) => self.decorate(square, |inner| VerticalDoor { inner, colour }),
            }
        }
    }

    pub(super) fn decorate<S: Square + 'static>(
        &mut self,
        at: Position,
        decorator: impl FnOnce(Box<dyn Square>) -> S,
    ) {
        self.squares.entry(at).or_default().wrap(decorator);
    }

    pub(super) fn set_start(&mut self, start: Position) {
        self.start = start;
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
