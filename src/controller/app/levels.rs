//! What the shelf and the printer need to know of a level, whichever game it is for.

use std::path::PathBuf;

use crate::bulls::Survey;
use crate::controller::bulls;
use crate::controller::maze::view as maze;
use crate::controller::view::{Scene, Sheet, Sketch};
use crate::geometry::Direction;
use crate::maze::{Source, shortest_route};
use crate::pack::LevelFile;
use crate::play::{Cancel, Cancelled, Game};
use crate::share::{DealKey, Start};
use crate::store;

pub(super) fn sketch(level: &Start) -> Sketch {
    match level {
        Start::Bulls(game, _) => bulls::sketch::of_start(game),
        Start::Maze(open, _) => maze::sketch::of_start(open),
        Start::Four(..) => Sketch::default(),
    }
}

pub(super) fn deal(level: &Start) -> Option<DealKey> {
    match level {
        Start::Bulls(game, _) => Some(DealKey::of_bulls(game)),
        Start::Maze(open, _) => DealKey::of_maze(open),
        Start::Four(..) => None,
    }
}

/// None if no way out was found.
pub(super) fn par(level: &Start, cancel: &Cancel) -> Result<Option<usize>, Cancelled> {
    Ok(match level {
        Start::Bulls(game, _) => Survey::of(&game.run, cancel)?.par,
        Start::Maze(open, _) => shortest_route(open.game.maze(), cancel)?.map(|route| route.len()),
        Start::Four(..) => None,
    })
}

pub(super) fn is_trial(level: &Start) -> bool {
    match level {
        Start::Bulls(game, _) => game.is_trial(),
        Start::Maze(open, _) => open.is_trial(),
        Start::Four(..) => false,
    }
}

/// The file that holds this very level. Streets that were changed in play have none.
pub(super) fn path(level: &Start) -> Option<PathBuf> {
    let file = match level {
        Start::Bulls(game, _) => game.file().filter(|_| !game.is_edited()),
        Start::Maze(open, _) => open.file(),
        Start::Four(..) => None,
    };
    file.as_ref().and_then(LevelFile::path).map(Into::into)
}

/// What was amiss in the file that a level has just been read from.
pub(super) fn warnings(level: &Start) -> Vec<String> {
    match level {
        Start::Maze(open, _) => match &open.origin.source {
            Source::File(path) => store::describe_warnings(path, &open.origin.warnings),
            _ => Vec::new(),
        },
        Start::Bulls(..) | Start::Four(..) => Vec::new(),
    }
}

pub(super) fn sheet(level: &Start) -> Option<Sheet> {
    match level {
        Start::Bulls(game, _) => Some(bulls::paper::sheet(game)),
        Start::Maze(open, _) => Some(maze::paper::sheet(open)),
        Start::Four(..) => None,
    }
}

/// Draws a solution on the level's sheet, and gives its turns: a step, or none for a wait.
pub(super) fn solve(level: &Start, scene: &mut Scene) -> Option<Vec<Option<Direction>>> {
    match level {
        Start::Bulls(game, _) => bulls::paper::solve(game, scene),
        Start::Maze(open, _) => maze::paper::solve(open, scene),
        Start::Four(..) => None,
    }
}
