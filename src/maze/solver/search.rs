//! Shortest routes, by breadth-first search over squares and the player's states.

use super::flat::{FlatMaze, Node, NodeSet};
use super::trail::Trail;
use crate::geometry::{Direction, Position};
use crate::maze::colour::Colour;
use crate::maze::game::MazeGame;
use crate::maze::layout::Maze;
use crate::maze::player::PlayerState;
use crate::maze::square::Entrance;
use crate::play::{Cancel, Cancelled, Game};

pub(crate) type Route = Vec<Direction>;

/// A shortest way to any end, or `None` if the maze cannot be won.
pub(crate) fn shortest_route(maze: &Maze, cancel: &Cancel) -> Result<Option<Route>, Cancelled> {
    let flat = FlatMaze::of(maze);
    search(&flat, first_node(maze, &flat), cancel)
}

/// Where a game begins.
pub(super) fn first_node(maze: &Maze, flat: &FlatMaze) -> Node {
    let start = maze.square(maze.start());
    let (state, _) = start.enter(PlayerState::default(), Entrance::AtStart);
    flat.node(maze.start(), state)
}

fn current_node(game: &MazeGame, flat: &FlatMaze) -> Node {
    flat.node(game.player().position(), game.player().state())
}

/// A shortest way to `goal` over the squares that `may_cross` allows.
pub(crate) fn route_to(
    game: &MazeGame,
    goal: Position,
    may_cross: impl Fn(Position) -> bool,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let flat = FlatMaze::of(game.maze()).leading_to(goal, may_cross);
    search(&flat, current_node(game, &flat), cancel)
}

/// The next step of a shortest way out, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub way: Direction,
    /// With none, the end is next.
    pub waypoint: Option<Waypoint>,
    pub moves: usize,
}

/// Something on the way that a barrier on the way depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waypoint {
    Key(Colour),
    Lever,
}

impl Hint {
    /// None if the game cannot be won, or is won already.
    pub fn find(game: &MazeGame, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let flat = FlatMaze::of(game.maze());
        let route = search(&flat, current_node(game, &flat), cancel)?.unwrap_or_default();
        let mut walker = game.clone();
        let mut met = Vec::new();
        let mut needed = PlayerState::default();
        for &way in &route {
            needed = needed | flat.decided_by(walker.player().position(), way);
            walker.play(way).expect("the route is open");
            met.extend(walker.just_taken().iter().copied().map(Waypoint::Key));
            met.extend(walker.has_just_pulled_lever().then_some(Waypoint::Lever));
        }
        let waypoint = met.into_iter().find(|&waypoint| match waypoint {
            Waypoint::Key(key) => needed.holds(key) && !game.player().holds(key),
            Waypoint::Lever => needed.has_pulled_lever(),
        });
        Ok(route.first().map(|&way| Self {
            way,
            waypoint,
            moves: route.len(),
        }))
    }
}

/// Of the shortest routes, the first in the order of [`Direction::ALL`].
pub(super) fn search(
    maze: &FlatMaze,
    from: Node,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let mut seen = NodeSet::new(maze.size());
    let mut trail = Trail::default();
    let mut nearest = vec![from];
    let mut arrivals = Vec::new();
    while !nearest.is_empty() {
        cancel.check()?;
        for node in nearest.drain(..) {
            if maze.is_won(node) {
                return Ok(Some(trail.route_to_next()));
            }
            trail.push(maze.explore(node, &mut seen, &mut arrivals));
        }
        nearest.extend(arrivals.drain(..).map(|arrival| maze.enter(arrival)));
    }
    Ok(None)
}
