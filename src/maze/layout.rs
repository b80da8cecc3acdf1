//! The maze itself: what never changes while it is played.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use super::edge::{Edge, Side};
use super::movement;
use super::player::PlayerState;
use super::square::{Barrier, DecoratedSquare, Decorator, Element, Item, Refusal};
use crate::geometry::{Direction, Grid, Position, Size};

pub(crate) const MOST_SQUARES_A_SIDE: usize = 1000;

/// A maze may have two million walls, so they share a decorator for each side.
static WALLS: LazyLock<[Box<dyn Decorator>; 2]> = LazyLock::new(|| {
    [Side::Above, Side::Left].map(|side| Element::Barrier(side, Barrier::Wall).on_plain_square())
});

pub(crate) struct Maze {
    /// On each [`Side`] of each square. Those on the border stay empty.
    barriers: Grid<[Option<Barrier>; 2]>,
    /// Only the squares with something other than walls.
    squares: HashMap<Position, DecoratedSquare>,
    start: Position,
    /// Whether it was read from a drawing in blocks, whose walls are whole squares.
    pub(super) has_blocks: bool,
}

impl Maze {
    pub(super) fn new(size: Size) -> Self {
        Self {
            barriers: Grid::filled(size, [None; 2]),
            squares: HashMap::new(),
            start: Position::default(),
            has_blocks: false,
        }
    }

    pub fn size(&self) -> Size {
        self.barriers.size()
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub(super) fn square(&self, at: Position) -> &DecoratedSquare {
        self.squares.get(&at).unwrap_or(DecoratedSquare::bare())
    }

    /// Every square that has something on it, in no order.
    pub(super) fn decorated(&self) -> impl Iterator<Item = (Position, &DecoratedSquare)> {
        self.squares.iter().map(|(&at, square)| (at, square))
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        if edge.is_border(self.size()) {
            Some(Barrier::Wall)
        } else {
            self.barriers[edge.square()][edge.side() as usize]
        }
    }

    /// What is in the way of a step from a square.
    pub fn barrier_towards(&self, from: Position, way: Direction) -> Option<Barrier> {
        self.barrier(Edge::of(from, way))
    }

    pub(super) fn decorator_on(&self, edge: Edge) -> Option<&dyn Decorator> {
        if self.barrier(edge)? == Barrier::Wall {
            Some(&*WALLS[edge.side() as usize])
        } else {
            self.square(edge.square()).on_side(edge.side())
        }
    }

    /// Where a step leads, if it is allowed. Play, the solver and the status all ask this.
    pub(super) fn step(
        &self,
        from: Position,
        way: Direction,
        player: PlayerState,
    ) -> Result<Position, Refusal> {
        let step = movement::towards(way);
        if let Some(barrier) = self.decorator_on(step.crosses(from)) {
            barrier.admits(way, player)?;
        }
        Ok(step.destination(from))
    }

    /// Whether a square is walled in and bare, and so might as well be stone.
    pub fn is_solid(&self, at: Position) -> bool {
        let is_walled = |&way| self.barrier_towards(at, way) == Some(Barrier::Wall);
        at != self.start && Direction::ALL.iter().all(is_walled) && !self.squares.contains_key(&at)
    }

    pub fn has_blocks(&self) -> bool {
        self.has_blocks
    }

    /// Whether a barrier leaves the top left corner of `square` that way.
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
            self.barrier(edge).is_some()
        })
    }

    /// The edge must be empty or a wall, because a decorator cannot be taken off.
    pub(super) fn add_barrier(&mut self, edge: Edge, barrier: Barrier) {
        self.barriers[edge.square()][edge.side() as usize] = Some(barrier);
        if barrier != Barrier::Wall {
            self.decorate(edge.square(), Element::Barrier(edge.side(), barrier));
        }
    }

    pub(super) fn add_item(&mut self, at: Position, item: Item) {
        self.decorate(at, Element::Item(item));
    }

    pub(super) fn set_start(&mut self, start: Position) {
        self.start = start;
    }

    fn decorate(&mut self, at: Position, element: Element) {
        let square = self.squares.entry(at).or_default();
        square.wrap(|inner| element.decorate(inner));
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
