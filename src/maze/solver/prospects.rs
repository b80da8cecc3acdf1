//! Where a player can get to, and from where they can still win.

use super::flat::{FlatMaze, Flood, Node, StateSet};
use crate::geometry::{Direction, Grid, Position};
use crate::maze::game::MazeGame;
use crate::maze::player::PlayerState;
use crate::play::{Cancel, Cancelled};

/// A step that can take a player who could still win to where they cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrandingStep {
    pub onto: Position,
    pub way: Direction,
}

/// For each square, the states in which a player on it can win.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Winnable {
    squares: Grid<StateSet>,
    relevant: PlayerState,
}

impl Winnable {
    pub fn includes(&self, game: &MazeGame) -> bool {
        let player = game.player();
        self.squares[player.position()].contains(player.state() & self.relevant)
    }
}

/// For each square in reading order, the states that a player who sets out from `start` can have there.
pub(super) fn reachable(
    maze: &FlatMaze,
    start: Node,
    cancel: &Cancel,
) -> Result<Vec<StateSet>, Cancelled> {
    let mut flood = Flood::new(maze.size().area());
    flood.add(start.square as usize, StateSet::of(start.state), false);
    flood.run(cancel, |flood, from, states| {
        for way in Direction::ALL {
            if let Some((to, after)) = maze.step_all(from, way, states) {
                flood.add(to, after, maze.changes_state(to));
            }
        }
    })
}

/// Works back from the ends, through what is `reachable`.
pub(super) fn winnable(
    maze: &FlatMaze,
    reachable: &[StateSet],
    cancel: &Cancel,
) -> Result<Winnable, Cancelled> {
    let mut flood = Flood::new(reachable.len());
    for (square, at) in maze.size().positions().enumerate() {
        if maze.is_end(at) {
            flood.add(square, reachable[square], false);
        }
    }
    let squares = flood.run(cancel, |flood, to, states| {
        let arriving = maze.before_entering(to, states);
        for way in Direction::ALL {
            if let Some(from) = maze.square_before(to, way) {
                let leaving = arriving & maze.may_leave(from, way) & reachable[from];
                flood.add(from, leaving, maze.changes_state(from));
            }
        }
    })?;
    Ok(Winnable {
        squares: Grid::from_fn(maze.size(), |at| squares[maze.offset(at)]),
        relevant: maze.relevant(),
    })
}

/// In the reading order of the squares that they lead onto.
pub(super) fn traps(maze: &FlatMaze, winnable: &Winnable) -> Vec<StrandingStep> {
    let mut traps = Vec::new();
    for (onto, &safe) in winnable.squares.iter() {
        for way in Direction::ALL {
            if let Some(from) = maze.size().neighbour(onto, way.opposite())
                && let Some((_, after)) =
                    maze.step_all(maze.offset(from), way, winnable.squares[from])
                && !(after & !safe).is_empty()
            {
                traps.push(StrandingStep { onto, way });
            }
        }
    }
    traps
}
