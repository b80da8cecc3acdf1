//! Everything that touches the disk.

mod category;
mod document;
mod files;
mod games;
pub(crate) mod places;
mod records;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use category::Category;
pub(crate) use document::{Stored, unused_name};
pub(crate) use files::{
    FileError, LARGEST_MAZE, MazeFile, open_maze, open_maze_to_play, open_streets, read_at_most,
    write_atomically,
};
pub(crate) use games::{Draft, WindowState};
pub(crate) use records::{Record, Records, Tally};
pub(crate) use settings::Settings;
pub(crate) use storage::{Snapshot, Storage};
