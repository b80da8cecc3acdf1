//! A game with its history, in stored format 2.
//!
//! `maze.json` is a small index of rounds. Each round's start, which is written once, and its
//! moves, which are only added to, are files in `maze/`. The index is replaced after they are on
//! the disk, so a kill at any moment leaves either the old save or the new one.
//!
//! For each round, the index names its files, how many bytes of its moves file are valid, and how
//! many moves are played. It is replaced by a rename. `maze/N.start.json` is a start, with the
//! whole text of its maze or streets. In `maze/N.moves.jsonl`, each line says how many of the
//! earlier steps to keep, and which steps follow them.

mod content;
mod folder;
mod format_1;
mod index;
mod moves;
mod starts;
mod store;

pub(crate) use content::{EditedFile, SavedGame, StoredGame};
pub(crate) use store::GameStore;
