//! Everything that touches the disk.

mod category;
mod document;
mod files;
mod journal;
mod level_file;
mod lock;
mod mending;
mod pack_folder;
mod past_games;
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
pub(crate) use files::{FileError, read_at_most};
pub(crate) use level_file::{
    LARGEST_MAZE, LevelOptions, MazeFile, OpenError, describe_warnings, open_level, open_maze,
    open_streets, peek_at_level, read_level, write_level,
};
pub(crate) use pack_folder::{PackFolder, file_name_for, listed_name};
pub(crate) use past_games::PastGames;
pub(crate) use records::{Challenge, Record, Records};
pub(crate) use replace::{is_read_only, link_chain, make_folder, replace_file};
pub(crate) use saved_game::{EditedFile, GameStore, SavedGame, StoredGame};
pub(crate) use settings::Settings;
pub(crate) use storage::{FirstReading, Storage};
pub(crate) use window::WindowState;
pub(crate) use writer::{SavingNews, Snapshot, Writer};
