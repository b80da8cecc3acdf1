//! Walking to a square that was clicked. It saves key presses, and never finds the way.

use crate::controller::game_loop::UndoStep;
use crate::geometry::{Direction, Position};
use crate::maze::{MazeGame, OpenMaze, Refusal, route_to};
use crate::play::{Cancel, Cancelled, Game};
use crate::text::tr;

/// A longer walk takes several steps at a time.
const MOST_STRIDES: usize = 30;

pub(super) struct Walk {
    route: Vec<Direction>,
    done: usize,
    /// The whole walk is one step of undo.
    pub steps: UndoStep,
}

impl Walk {
    /// In a straight line, or else over squares that have been visited. Otherwise, why not.
    pub(super) fn to(
        goal: Position,
        open: &OpenMaze,
        is_dark: bool,
        cancel: &Cancel,
    ) -> Result<Result<Self, String>, Cancelled> {
        let game = &open.game;
        let line = straight_line(game, goal).filter(|_| !is_dark || open.has_seen(goal));
        let route = match line {
            Some(Ok(route)) => Ok(route),
            _ if game.player().has_visited(goal) => over_visited(game, goal, cancel)?
                .ok_or_else(|| tr!("There is no way back over your own steps.").into()),
            Some(Err(refusal)) => Err(refusal.to_string()),
            None => Err(tr!("Click in a straight line, or where you have been.").into()),
        };
        Ok(route.map(|route| Self {
            route,
            done: 0,
            steps: UndoStep::default(),
        }))
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.done == self.route.len()
    }

    /// The steps to show next.
    pub(super) fn take_stride(&mut self) -> Vec<Direction> {
        let first = self.done;
        let length = self.route.len().div_ceil(MOST_STRIDES);
        let left = self.route.len() - first;
        // Any odd steps go first, so that the walk ends on a full stride.
        self.done += left.checked_sub(1).map_or(0, |rest| rest % length + 1);
        self.route[first..self.done].to_vec()
    }
}

/// None if the goal is in neither the player's row nor their column.
fn straight_line(game: &MazeGame, goal: Position) -> Option<Result<Vec<Direction>, Refusal>> {
    let here = game.player().position();
    let way = match (goal.row == here.row, goal.col == here.col) {
        (true, _) if goal.col < here.col => Direction::West,
        (true, _) => Direction::East,
        (_, true) if goal.row < here.row => Direction::North,
        (_, true) => Direction::South,
        _ => return None,
    };
    // Keys and levers on the line decide what lies open further along it.
    let mut walker = game.clone();
    let mut route = Vec::new();
    while walker.player().position() != goal && !walker.is_over() {
        if let Err(refusal) = walker.play(way) {
            return Some(Err(refusal));
        }
        route.push(way);
    }
    Some(Ok(route))
}

/// It pulls no lever on the way if it can go round.
fn over_visited(
    game: &MazeGame,
    goal: Position,
    cancel: &Cancel,
) -> Result<Option<Vec<Direction>>, Cancelled> {
    let player = game.player();
    let here = game.player().position();
    let is_plain = |at| player.has_visited(at) && (at == here || !game.has_lever_on(at));
    match route_to(game, goal, is_plain, cancel)? {
        Some(route) => Ok(Some(route)),
        None => route_to(game, goal, |at| player.has_visited(at), cancel),
    }
}
