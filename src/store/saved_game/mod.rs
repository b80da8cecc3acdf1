//! A game with its history, in stored format 2.
//!
//! `maze.json` is a small index of rounds. Each round's start, which is written once, and its
//! moves, which are only added to, are files in `maze/`. The index is replaced after they are on
//! the disk, so a kill at any moment leaves either the old save or the new one.

mod content;
mod folder;
mod format_1;
mod index;
mod moves;
mod starts;
mod store;

pub(crate) use content::{EditedFile, SavedGame, StoredGame};
pub(crate) use store::GameStore;
