//! A maze as searches need it: four bytes a square, without the decorators.
//!
//! It knows no item. It tries the real rules on each state of the player, and keeps the
//! answers in tables that the squares point to.

mod node;
mod states;
mod tables;
mod ways;
mod zones;

use rustc_hash::FxHashMap;

pub(super) use node::{Node, NodeSet};
pub(super) use states::StateSet;
use tables::{Exits, NO_CHANGE, NO_EXITS, Passage, Transition};
pub(super) use ways::Ways;
pub(super) use zones::{Crossing, Zones};

use crate::geometry::{Direction, Position, Size};
use crate::maze::layout::Maze;
use crate::maze::player::PlayerState;
use crate::maze::square::{Barrier, DecoratedSquare, Entrance};

#[derive(Clone, Copy)]
struct FlatSquare {
    exits: u16,
    transition: u8,
    is_end: bool,
}

pub(super) struct FlatMaze {
    size: Size,
    /// In reading order.
    squares: Vec<FlatSquare>,
    /// How far along those a step goes, for each of [`Direction::ALL`].
    strides: [i32; 4],
    exits: Vec<Exits>,
    transitions: Vec<Transition>,
    /// The bits that some barrier looks at. Any other, such as a key that opens no door,
    /// would only double a search.
    relevant: PlayerState,
}

impl FlatMaze {
    pub fn of(maze: &Maze) -> Self {
        let mut passages = vec![Passage::new(|_| true)];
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
        let size = maze.size();
        // Likewise, squares with the same four passages have the same exits.
        let mut kinds = FxHashMap::default();
        let squares = size.positions().map(|at| {
            let next =
                u16::try_from(kinds.len() + 1).expect("there are at most 14 kinds of barrier");
            FlatSquare {
                exits: *kinds
                    .entry(Direction::ALL.map(|way| passage(at, way)))
                    .or_insert(next),
                transition: NO_CHANGE,
                is_end: false,
            }
        });
        let squares = squares.collect();
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|&(_, index)| index);
        let mut exits = vec![Exits::new([&Passage::new(|_| false); 4])];
        for (sides, _) in kinds {
            exits.push(Exits::new(sides.map(|side| &passages[usize::from(side)])));
        }
        let deciding = passages.iter().map(|passage| passage.decided_by);
        let mut flat = Self {
            size,
            squares,
            strides: Direction::ALL.map(|way| match way {
                Direction::North => -(size.cols as i32),
                Direction::East => 1,
                Direction::South => size.cols as i32,
                Direction::West => -1,
            }),
            relevant: deciding.fold(PlayerState::default(), |all, bits| all | bits),
            exits,
            transitions: vec![Transition::new(PlayerState::all())],
        };
        flat.add_floors(maze);
        flat
    }

    fn add_floors(&mut self, maze: &Maze) {
        let mut known = FxHashMap::from_iter([(PlayerState::all(), NO_CHANGE)]);
        let mut floors = Vec::new();
        for square in maze.distinct_squares() {
            let transition = self.transition_of(square);
            let index = *known
                .entry(transition)
                .or_insert_with(|| push(&mut self.transitions, Transition::new(transition)));
            floors.push((index, square.is_end()));
        }
        for (at, square) in self.size.positions().zip(&mut self.squares) {
            (square.transition, square.is_end) = floors[maze.square_index(at)];
        }
    }

    fn transition_of(&self, square: &DecoratedSquare) -> [PlayerState; PlayerState::COUNT] {
        let layers = square.on_floor();
        let mut transition = PlayerState::all();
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
        self.size
    }

    /// A square's place in reading order.
    pub fn offset(&self, at: Position) -> usize {
        at.row * self.size.cols + at.col
    }

    /// It forgets what no barrier looks at.
    pub fn node(&self, at: Position, state: PlayerState) -> Node {
        Node {
            square: self.offset(at) as u32,
            state: self.simplify(state),
        }
    }

    pub fn position(&self, square: u32) -> Position {
        let square = square as usize;
        let cols = self.size.cols;
        Position::new(square / cols, square % cols)
    }

    pub fn is_end(&self, at: Position) -> bool {
        self.squares[self.offset(at)].is_end
    }

    #[inline]
    pub fn is_won(&self, node: Node) -> bool {
        self.squares[node.square as usize].is_end
    }

    pub fn relevant(&self) -> PlayerState {
        self.relevant
    }

    fn simplify(&self, state: PlayerState) -> PlayerState {
        state & self.relevant
    }

    /// What it is about a player that decides whether they can take a step.
    pub fn decided_by(&self, from: Position, way: Direction) -> PlayerState {
        let exits = self.squares[self.offset(from)].exits;
        self.exits[usize::from(exits)].decided_by[way as usize]
    }

    /// Takes each step from a node, in the order of [`Direction::ALL`], and adds those that are
    /// new to `arrivals`. Returns their ways. None leads from an end: the game is over.
    ///
    /// Nothing here branches on the maze, since wrong guesses would be most of a search's time.
    #[inline]
    pub fn explore(&self, from: Node, seen: &mut NodeSet, arrivals: &mut Vec<Node>) -> Ways {
        let here = self.squares[from.square as usize];
        let exits = if here.is_end { NO_EXITS } else { here.exits };
        let open = self.exits[usize::from(exits)].open[from.state.index()];
        let mut new = Ways::default();
        let mut length = arrivals.len();
        // Every step is written down, and the next one overwrites it unless it was new.
        arrivals.extend([from; 4]);
        for way in Direction::ALL {
            let is_open = open.contains(way);
            let stride = self.strides[way as usize] * i32::from(is_open);
            let square = from.square.wrapping_add_signed(stride);
            let is_new = seen.insert_if(Node { square, ..from }, is_open);
            arrivals[length].square = square;
            length += usize::from(is_new);
            new.insert_if(way, is_new);
        }
        arrivals.truncate(length);
        new
    }

    /// An arrival, after what lies on its square has had its effect.
    #[inline]
    pub fn enter(&self, arrival: Node) -> Node {
        let transition = self.squares[arrival.square as usize].transition;
        Node {
            state: self.transitions[usize::from(transition)].after[arrival.state.index()],
            ..arrival
        }
    }

    /// The states in which a step can be taken. None leads from an end.
    #[inline]
    fn may_leave(&self, square: usize, way: Direction) -> StateSet {
        let here = self.squares[square];
        let exits = if here.is_end { NO_EXITS } else { here.exits };
        self.exits[usize::from(exits)].admits[way as usize]
    }

    /// Where a step leads, if there is any state in which it can be taken.
    #[inline]
    fn possible_step(&self, from: usize, way: Direction) -> Option<usize> {
        let to = from.wrapping_add_signed(self.strides[way as usize] as isize);
        (!self.may_leave(from, way).is_empty()).then_some(to)
    }

    /// Where a step leads, if anyone can take it and take it back, and be no different.
    #[inline]
    fn free_step(&self, from: usize, way: Direction) -> Option<usize> {
        let is_free = |square: usize, way| {
            self.squares[square].transition == NO_CHANGE
                && self.may_leave(square, way) == StateSet::ALL
        };
        self.possible_step(from, way)
            .filter(|&to| is_free(from, way) && is_free(to, way.opposite()))
    }

    /// The states after a crossing, of those that can make it.
    #[inline]
    pub fn after(&self, crossing: Crossing, states: StateSet) -> StateSet {
        let leaving = states & self.may_leave(crossing.from as usize, crossing.way);
        match self.squares[crossing.to as usize].transition {
            NO_CHANGE => leaving,
            index => leaving.look_up(&self.transitions[usize::from(index)].forwards),
        }
    }

    /// The states that a crossing turns into these.
    #[inline]
    pub fn before(&self, crossing: Crossing, states: StateSet) -> StateSet {
        let arriving = match self.squares[crossing.to as usize].transition {
            NO_CHANGE => states,
            index => states.look_up(&self.transitions[usize::from(index)].backwards),
        };
        arriving & self.may_leave(crossing.from as usize, crossing.way)
    }

    pub fn changes_state(&self, square: u32) -> bool {
        self.squares[square as usize].transition != NO_CHANGE
    }

    /// For a player who takes no more keys.
    pub fn without_keys(mut self) -> Self {
        for transition in &mut self.transitions {
            let after = |before: PlayerState| transition.after[before.index()].with_keys_of(before);
            *transition = Transition::new(PlayerState::all().map(after));
        }
        self
    }

    /// With `goal` as its only end, and no way out of the squares that `may_cross` forbids.
    pub fn leading_to(mut self, goal: Position, may_cross: impl Fn(Position) -> bool) -> Self {
        for (at, square) in self.size.positions().zip(&mut self.squares) {
            // To cross an end would end the game.
            if square.is_end || !may_cross(at) {
                square.exits = NO_EXITS;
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
