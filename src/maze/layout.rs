//! The maze itself: what never changes while it is played.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::edge::{Edge, Side};
use super::movement;
use super::plan::{Pile, Plan, Summary};
use super::player::PlayerState;
use super::square::{Barrier, DecoratedSquare, Decorator, Element, Refusal};
use crate::geometry::{Direction, Grid, Position, Size};

pub(crate) const MOST_SQUARES_A_SIDE: usize = 1000;

const SMALL_AREA: usize = 100 * 100;
const SMALL_FILE_BYTES: usize = 100_000;

const SIDES: [Side; 2] = [Side::Above, Side::Left];

/// The south and east borders belong to no square, so walls have decorators of their own.
static WALLS: LazyLock<[Box<dyn Decorator>; 2]> =
    LazyLock::new(|| SIDES.map(|side| Element::Barrier(side, Barrier::Wall).on_plain_square()));

/// A plan, with the decorators that give its squares their rules.
pub(crate) struct Maze {
    plan: Plan,
    /// Squares that hold the same kinds of thing share their decorators. The first is bare.
    distinct_squares: Vec<DecoratedSquare>,
    /// Which of those each square is.
    squares: Grid<u32>,
    /// Whether it was read from a drawing in blocks, whose walls are whole squares.
    pub(super) has_blocks: bool,
}

/// All that decides a square's decorators.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Layers {
    /// On each [`Side`], unless it is a wall.
    barriers: [Option<Barrier>; 2],
    floor: Summary,
}

impl Layers {
    fn of(plan: &Plan, at: Position) -> Self {
        let barrier = |side: Side| plan.barrier(side.of(at));
        Self {
            barriers: SIDES.map(|side| barrier(side).filter(|&found| found != Barrier::Wall)),
            floor: plan.items(at).summary(),
        }
    }

    fn decorate(self) -> DecoratedSquare {
        let sides = SIDES.into_iter().zip(self.barriers);
        let barriers = sides.filter_map(|(side, barrier)| Some(Element::Barrier(side, barrier?)));
        let mut square = DecoratedSquare::default();
        for element in self.floor.items().map(Element::Item).chain(barriers) {
            square.wrap(|inner| element.decorate(inner));
        }
        square
    }
}

impl Plan {
    pub fn of(maze: &Maze) -> Self {
        maze.plan.clone()
    }

    pub fn to_maze(&self) -> Maze {
        Maze::new(self.clone())
    }
}

impl Maze {
    pub(super) fn new(mut plan: Plan) -> Self {
        plan.put_in_standard_order();
        let mut distinct_squares = vec![DecoratedSquare::default()];
        let mut known = FxHashMap::default();
        let squares = Grid::from_fn(plan.size(), |at| {
            let layers = Layers::of(&plan, at);
            if layers == Layers::default() {
                return 0;
            }
            *known.entry(layers).or_insert_with(|| {
                distinct_squares.push(layers.decorate());
                distinct_squares.len() as u32 - 1
            })
        });
        Self {
            plan,
            distinct_squares,
            squares,
            has_blocks: false,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn name_if_untitled(&mut self, title: &str) {
        self.plan.credits = self.plan.credits.or_title(title);
    }

    pub fn size(&self) -> Size {
        self.plan.size()
    }

    pub fn start(&self) -> Position {
        self.plan.start
    }

    pub(super) fn square(&self, at: Position) -> &DecoratedSquare {
        &self.distinct_squares[self.square_index(at)]
    }

    pub(super) fn distinct_squares(&self) -> &[DecoratedSquare] {
        &self.distinct_squares
    }

    /// Its place among [`Self::distinct_squares`].
    pub(super) fn square_index(&self, at: Position) -> usize {
        self.squares[at] as usize
    }

    /// The numbers and the words of what lies on a square.
    pub(super) fn pile(&self, at: Position) -> &Pile {
        self.plan.items(at)
    }

    /// Those that hold something, in reading order.
    pub(super) fn piles(&self) -> impl Iterator<Item = (Position, &Pile)> {
        self.plan.piles()
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        self.plan.barrier(edge)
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
        at != self.start() && Direction::ALL.iter().all(is_walled) && self.pile(at).is_empty()
    }

    /// Whether writing it out can take longer than a frame.
    pub fn is_large(&self) -> bool {
        let items = || self.piles().map(|(_, pile)| pile.written_size());
        self.size().area() > SMALL_AREA || items().sum::<usize>() > SMALL_FILE_BYTES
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
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
