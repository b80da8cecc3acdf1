//! Dialogs with fields to fill in.

mod messages;
mod names;
mod new_maze;
mod number;
mod resize;

pub(super) use messages::MessagesForm;
pub(super) use names::NamesForm;
pub(super) use new_maze::NewMazeForm;
pub(super) use resize::ResizeForm;
