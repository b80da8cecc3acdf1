//! A maze as searches need it: six bytes a square, without the decorators.
//!
//! It knows no item. It tries the real rules on each state of the player, and keeps the
//! answers in tables that the squares point to.

use rustc_hash::FxHashMap;

use crate::geometry::{Direction, Grid, Position, Size};
use crate::maze::layout::Maze;
use crate::maze::movement;
use crate::maze::player::PlayerState;
use crate::maze::square::{Barrier, DecoratedSquare, Entrance};

/// Whom one kind of barrier lets through, going one way.
struct Passage {
    admits: [bool; PlayerState::COUNT],
    decided_by: PlayerState,
}

impl Passage {
    const OPEN: u8 = 0;
    const SHUT: u8 = 1;

    fn new(admits: impl Fn(PlayerState) -> bool) -> Self {
        let admits = PlayerState::all().map(admits);
        Self {
            admits,
            decided_by: PlayerState::bits_that_decide(|state| admits[state.index()]),
        }
    }
}

/// The state after entering a square, for each state before.
type Transition = [PlayerState; PlayerState::COUNT];

const NO_CHANGE: u8 = 0;

#[derive(Clone, Copy)]
struct FlatSquare {
    /// The passage out, for each of [`Direction::ALL`].
    passages: [u8; 4],
    transition: u8,
    is_end: bool,
}

pub(super) struct FlatMaze {
    squares: Grid<FlatSquare>,
    passages: Vec<Passage>,
    transitions: Vec<Transition>,
    /// The bits that some barrier looks at. Any other, such as a key that opens no door,
    /// would only double a search.
    relevant: PlayerState,
}

impl FlatMaze {
    pub fn of(maze: &Maze) -> Self {
        let mut passages = vec![Passage::new(|_| true), Passage::new(|_| false)];
        // Equal barriers have the same rule, so only the first of each is asked.
        let mut known: [Vec<(Barrier, u8)>; 4] = Default::default();
        let mut passage = |at, way: Direction| {
            let Some(barrier) = maze.barrier_towards(at, way) else {
                return Passage::OPEN;
            };
            let known = &mut known[way as usize];
            if let Some(&(_, index)) = known.iter().find(|&&(other, _)| other == barrier) {
                return index;
            }
            let index = push(
                &mut passages,
                Passage::new(|state| maze.step(at, way, state).is_ok()),
            );
            known.push((barrier, index));
            index
        };
        let squares = Grid::from_fn(maze.size(), |at| FlatSquare {
            passages: Direction::ALL.map(|way| passage(at, way)),
            transition: NO_CHANGE,
            is_end: false,
        });
        let deciding = passages.iter().map(|passage| passage.decided_by);
        let mut flat = Self {
            squares,
            relevant: deciding.fold(PlayerState::default(), |all, bits| all | bits),
            passages,
            transitions: vec![PlayerState::all()],
        };
        flat.add_floors(maze);
        flat
    }

    fn add_floors(&mut self, maze: &Maze) {
        let mut known = FxHashMap::from_iter([(PlayerState::all(), NO_CHANGE)]);
        for (at, square) in maze.decorated() {
            let transition = self.transition_of(square);
            self.squares[at].is_end = square.is_end();
            self.squares[at].transition = *known
                .entry(transition)
                .or_insert_with(|| push(&mut self.transitions, transition));
        }
    }

    fn transition_of(&self, square: &DecoratedSquare) -> Transition {
        let (layers, mut transition) = (square.on_floor(), PlayerState::all());
        for state in &mut transition {
            if *state == self.simplify(*state) {
                for layer in &layers {
                    layer.enter(state, Entrance::ByStep);
                }
                *state = self.simplify(*state);
            }
        }
        transition
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn is_end(&self, at: Position) -> bool {
        self.squares[at].is_end
    }

    /// Forgets what no barrier looks at. A search must begin with such a state.
    pub fn simplify(&self, state: PlayerState) -> PlayerState {
        state & self.relevant
    }

    /// What it is about a player that decides whether they can take a step.
    pub fn decided_by(&self, from: Position, way: Direction) -> PlayerState {
        let passage = self.squares[from].passages[way as usize];
        self.passages[usize::from(passage)].decided_by
    }

    /// Each step from a square, with where and in what state it leaves the player.
    /// There are none from an end: the game is over.
    pub fn steps(
        &self,
        from: Position,
        state: PlayerState,
    ) -> impl Iterator<Item = (Direction, Position, PlayerState)> {
        let square = self.squares[from];
        let sides = Direction::ALL.into_iter().zip(square.passages);
        let open = sides.filter(move |&(_, passage)| {
            self.passages[usize::from(passage)].admits[state.index()] && !square.is_end
        });
        open.map(move |(way, _)| {
            let to = movement::towards(way).destination(from);
            let transition = &self.transitions[usize::from(self.squares[to].transition)];
            (way, to, transition[state.index()])
        })
    }

    /// For a player who takes no more keys.
    pub fn without_keys(mut self) -> Self {
        for transition in &mut self.transitions {
            for (after, before) in transition.iter_mut().zip(PlayerState::all()) {
                *after = after.with_keys_of(before);
            }
        }
        self
    }

    /// With `goal` as its only end, and no way out of the squares that `may_cross` forbids.
    pub fn leading_to(mut self, goal: Position, may_cross: impl Fn(Position) -> bool) -> Self {
        for at in self.size().positions() {
            let square = &mut self.squares[at];
            // To cross an end would end the game.
            if square.is_end || !may_cross(at) {
                square.passages = [Passage::SHUT; 4];
            }
            square.is_end = at == goal;
        }
        self
    }
}

/// Adds to a table, and returns the index.
fn push<T>(table: &mut Vec<T>, entry: T) -> u8 {
    table.push(entry);
    u8::try_from(table.len() - 1).expect("the items combine in at most 256 ways")
}

/// A value for each square in each state. A state gets its grid when it is first met.
pub(super) struct StateGrids<T> {
    grids: Vec<Option<Grid<T>>>,
    size: Size,
}

impl<T: Clone + Default> StateGrids<T> {
    pub fn new(size: Size) -> Self {
        Self {
            grids: vec![None; PlayerState::COUNT],
            size,
        }
    }

    pub fn at(&mut self, square: Position, state: PlayerState) -> &mut T {
        let grid = &mut self.grids[state.index()];
        &mut grid.get_or_insert_with(|| Grid::filled(self.size, T::default()))[square]
    }
}
