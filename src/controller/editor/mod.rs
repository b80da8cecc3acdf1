//! The maze editor: a game whose position is a plan, and whose moves are edits.

mod controller;
mod draft;
mod input;
mod original;
pub(super) mod scene;
#[cfg(test)]
mod tests;
mod tool;
mod view;

pub(crate) use controller::{Editor, EditorController};
pub(crate) use input::{EditorDialog, EditorInput};
pub(crate) use original::Original;
pub(crate) use tool::Tool;
pub(crate) use view::EditorPanel;
