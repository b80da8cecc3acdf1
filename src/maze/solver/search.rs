//! Shortest routes, by breadth-first search over squares and the player's states.

use std::collections::VecDeque;

use super::flat::{FlatMaze, StateGrids};
use crate::geometry::{Direction, Position};
use crate::maze::colour::Colour;
use crate::maze::game::MazeGame;
use crate::maze::layout::Maze;
use crate::maze::movement;
use crate::maze::player::PlayerState;
use crate::maze::square::Entrance;
use crate::play::{Cancel, Cancelled, Game};

pub(crate) type Route = Vec<Direction>;

/// How the search first came to a square in some state.
#[derive(Clone, Copy, Default, PartialEq)]
enum Arrival {
    #[default]
    NotYet,
    Start,
    Step {
        way: Direction,
        before: PlayerState,
    },
}

/// A shortest way to any end, or `None` if the maze cannot be won.
pub(crate) fn shortest_route(maze: &Maze, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
    let start = maze.square(maze.start());
    let (state, _) = start.enter(PlayerState::default(), Entrance::AtStart);
    search(&FlatMaze::of(maze), maze.start(), state, cancel)
}

/// A shortest way to `goal` with the keys in hand, over the squares that `may_cross` allows.
pub(crate) fn route_to(
    game: &MazeGame,
    goal: Position,
    may_cross: impl Fn(Position) -> bool,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let (flat, player) = (FlatMaze::of(game.maze()), game.player());
    let flat = flat.without_keys().leading_to(goal, may_cross);
    search(&flat, player.position(), player.state(), cancel)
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
        let (flat, player) = (FlatMaze::of(game.maze()), game.player());
        let route = search(&flat, player.position(), player.state(), cancel)?.unwrap_or_default();
        let (mut walker, mut taken, mut needed) =
            (game.clone(), Vec::new(), PlayerState::default());
        for &way in &route {
            needed = needed | flat.decided_by(walker.player().position(), way);
            walker.play(way).expect("the route is open");
            taken.extend_from_slice(walker.just_taken());
        }
        let key = taken
            .into_iter()
            .find(|&key| needed.holds(key) && !player.holds(key));
        Ok(route.first().map(|&way| Self {
            way,
            key,
            moves: route.len(),
        }))
    }
}

fn search(
    maze: &FlatMaze,
    from: Position,
    state: PlayerState,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let state = maze.simplify(state);
    let mut arrivals = StateGrids::new(maze.size());
    *arrivals.at(from, state) = Arrival::Start;
    let mut queue = VecDeque::from([(from, state)]);
    while let Some((at, before)) = queue.pop_front() {
        cancel.check()?;
        if maze.is_end(at) {
            return Ok(Some(walk_back(arrivals, at, before)));
        }
        for (way, next, after) in maze.steps(at, before) {
            let arrival = arrivals.at(next, after);
            if *arrival == Arrival::NotYet {
                *arrival = Arrival::Step { way, before };
                queue.push_back((next, after));
            }
        }
    }
    Ok(None)
}

fn walk_back(mut arrivals: StateGrids<Arrival>, mut at: Position, mut state: PlayerState) -> Route {
    let mut route = Vec::new();
    while let Arrival::Step { way, before } = *arrivals.at(at, state) {
        route.push(way);
        at = movement::towards(way.opposite()).destination(at);
        state = before;
    }
    route.reverse();
    route
}
