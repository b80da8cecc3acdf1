//! Shortest routes, by breadth-first search over squares and the colours held.

use std::collections::VecDeque;

use super::flat::{Colours, FlatSquare, flatten, set_of};
use super::{Barrier, Colour, Maze, MazeGame, movement};
use crate::geometry::{Direction, Grid, Position};
use crate::play::{Cancel, Cancelled, Game};

pub(crate) type Route = Vec<Direction>;

/// How the search first came to a square with some set of colours.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    NotYet,
    Start,
    Step {
        way: Direction,
        held_before: Colours,
    },
}

/// A shortest way to any end, or `None` if the maze cannot be won.
pub(crate) fn shortest_route(maze: &Maze, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
    search(&flatten(maze), maze.start(), 0, cancel)
}

fn held_in(game: &MazeGame) -> Colours {
    set_of(game.player().keys().map(|(colour, _)| colour))
}

/// A shortest way to `goal` with the keys in hand, over the squares that `may_cross` allows.
pub(crate) fn route_to(
    game: &MazeGame,
    goal: Position,
    may_cross: impl Fn(Position) -> bool,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let mut squares = flatten(game.maze());
    for at in squares.size().positions() {
        let square = &mut squares[at];
        // To cross an end would end the game.
        if square.is_end || !may_cross(at) {
            square.needs = [Colours::MAX; 4];
        }
        (square.keys, square.is_end) = (0, at == goal);
    }
    search(&squares, game.player().position(), held_in(game), cancel)
}

/// The next step of a shortest way out, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub way: Direction,
    /// The first key on the way that opens a door on the way. With none, the end is next.
    pub key: Option<Colour>,
    pub moves: usize,
}

impl Hint {
    /// None if the game cannot be won, or is won already.
    pub fn find(game: &MazeGame, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let (maze, from) = (game.maze(), game.player().position());
        let route = search(&flatten(maze), from, held_in(game), cancel)?.unwrap_or_default();
        let (mut walker, mut taken, mut doors) = (game.clone(), Vec::new(), Vec::new());
        for &way in &route {
            if let Some(Barrier::Door(colour)) =
                maze.barrier_towards(walker.player().position(), way)
            {
                doors.push(colour);
            }
            walker.play(way).expect("the route is open");
            taken.extend_from_slice(walker.just_taken());
        }
        let key = taken
            .into_iter()
            .find(|&key| doors.contains(&key) && !game.player().holds(key));
        Ok(route.first().map(|&way| Self {
            way,
            key,
            moves: route.len(),
        }))
    }
}

fn search(
    squares: &Grid<FlatSquare>,
    from: Position,
    held: Colours,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    // One grid for each set of colours, made when that set is first held.
    let mut arrivals: Vec<Option<Grid<Arrival>>> = vec![None; 1 << Colour::ALL.len()];
    let mut queue = VecDeque::new();
    let mut reach = |queue: &mut VecDeque<_>, at, held: Colours, arrival| {
        let grid = arrivals[usize::from(held)]
            .get_or_insert_with(|| Grid::filled(squares.size(), Arrival::NotYet));
        if grid[at] == Arrival::NotYet {
            grid[at] = arrival;
            queue.push_back((at, held));
        }
    };
    reach(&mut queue, from, held | squares[from].keys, Arrival::Start);
    while let Some((at, held_before)) = queue.pop_front() {
        cancel.check()?;
        if squares[at].is_end {
            return Ok(Some(walk_back(&arrivals, at, held_before)));
        }
        for (way, next) in squares[at].steps(at, held_before) {
            let held = held_before | squares[next].keys;
            reach(&mut queue, next, held, Arrival::Step { way, held_before });
        }
    }
    Ok(None)
}

fn walk_back(arrivals: &[Option<Grid<Arrival>>], mut at: Position, mut held: Colours) -> Route {
    let mut route = Vec::new();
    while let Some(grid) = &arrivals[usize::from(held)]
        && let Arrival::Step { way, held_before } = grid[at]
    {
        route.push(way);
        at = movement::towards(way.opposite()).destination(at);
        held = held_before;
    }
    route.reverse();
    route
}
