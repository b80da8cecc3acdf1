//! Shortest routes, by breadth-first search over squares and the player's states.

use super::flat::FlatMaze;
use super::node::NodeSet;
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

/// Of the shortest routes, the first in the order of [`Direction::ALL`].
fn search(
    maze: &FlatMaze,
    from: Position,
    state: PlayerState,
    cancel: &Cancel,
) -> Result<Option<Route>, Cancelled> {
    let (mut seen, mut trail) = (NodeSet::new(maze.size()), Trail::default());
    let (mut nearest, mut arrivals) = (vec![maze.node(from, state)], Vec::new());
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
