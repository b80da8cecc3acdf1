//! A maze in play, with where it came from, so that undo brings back both.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use crate::geometry::Direction;
use crate::maze::{BuiltIn, Colour, Maze, MazeGame, Refusal, Warning};
use crate::play::Game;
use crate::store::{self, FileError};
use crate::text::printable;

#[derive(Clone)]
pub(in crate::ui) struct OpenMaze {
    pub game: MazeGame,
    pub(super) origin: Arc<Origin>,
}

pub(super) struct Origin {
    pub title: String,
    pub built_in: Option<BuiltIn>,
    pub warnings: Vec<Warning>,
    /// The colours of the keys that lie in the maze.
    pub colours: BTreeSet<Colour>,
}

impl OpenMaze {
    pub fn built_in(which: BuiltIn) -> Self {
        Self::new(which.maze(), which.title().into(), Some(which), Vec::new())
    }

    /// A large file takes seconds, so call this off the main thread.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let file = store::open_maze(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self::new(file.maze, printable(&name), None, file.warnings))
    }

    fn new(maze: Maze, title: String, built_in: Option<BuiltIn>, warnings: Vec<Warning>) -> Self {
        let colours = maze.decorated().flat_map(|(_, on)| on.keys).collect();
        Self {
            game: MazeGame::new(maze),
            origin: Arc::new(Origin {
                title,
                built_in,
                warnings,
                colours,
            }),
        }
    }
}

impl Default for OpenMaze {
    fn default() -> Self {
        Self::built_in(BuiltIn::default())
    }
}

impl Game for OpenMaze {
    type Move = Direction;
    type Refusal = Refusal;

    fn play(&mut self, way: Direction) -> Result<(), Refusal> {
        self.game.play(way)
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn log_last_move(&self) {
        self.game.log_last_move();
    }
}
