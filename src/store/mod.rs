//! Everything that touches the disk.

mod document;
mod files;
mod games;
pub(crate) mod places;
mod records;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use document::{Document, Stored, unused_name};
pub(crate) use files::{
    FileError, LARGEST_MAZE, MazeFile, open_maze, open_maze_to_play, open_streets, read_at_most,
    write_atomically,
};
pub(crate) use games::{Draft, WindowState};
pub(crate) use records::{Records, Tally};
pub(crate) use settings::Settings;
pub(crate) use writer::{FolderLock, Writer};
