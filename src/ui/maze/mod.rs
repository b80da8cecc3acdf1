//! Key Maze in the window.

mod key_ring;
mod open_maze;
mod pane;
mod scene;
mod status;

pub(super) use open_maze::OpenMaze;
pub(super) use pane::MazePane;
