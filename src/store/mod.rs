//! Everything that touches the disk.

mod document;
mod files;
pub(crate) mod places;
mod records;
mod settings;

pub(crate) use document::{Document, Stored, unused_name};
pub(crate) use files::{
    FileError, LARGEST_MAZE, MazeFile, open_maze, open_streets, read_at_most, write_atomically,
};
pub(crate) use records::Records;
pub(crate) use settings::Settings;
