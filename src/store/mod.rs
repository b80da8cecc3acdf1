//! Everything that touches the disk.

mod category;
mod document;
mod files;
mod lock;
mod mending;
pub(crate) mod places;
mod records;
mod replace;
mod saved_game;
mod settings;
mod small_file;
mod storage;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod window;
mod writer;

pub(crate) use category::Category;
pub(crate) use document::unused_name;
pub(crate) use files::{
    FileError, LARGEST_MAZE, MazeFile, open_maze, open_maze_to_play, open_streets, read_at_most,
};
pub(crate) use records::{Challenge, Record, Records};
pub(crate) use replace::{is_read_only, link_chain, make_folder, replace_file};
pub(crate) use saved_game::{EditedFile, GameStore, SavedGame, StoredGame};
pub(crate) use settings::Settings;
pub(crate) use storage::{FirstReading, Storage};
pub(crate) use window::WindowState;
pub(crate) use writer::{SavingNews, Snapshot, Writer};
