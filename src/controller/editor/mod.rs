//! The editor of mazes and streets: a game whose position is a design, and whose moves are edits.

mod controller;
mod details;
mod draft;
mod input;
pub(super) mod maze;
mod original;
mod palette;
pub(super) mod streets;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use controller::{Editor, EditorController};
pub(crate) use input::{EditorDialog, EditorInput};
pub(crate) use original::Original;
pub(crate) use palette::{EditorPanel, Tool};
