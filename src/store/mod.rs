//! Everything that touches the disk.

mod files;

pub(crate) use files::{FileError, MazeFile, open_maze, open_streets, write_atomically};
