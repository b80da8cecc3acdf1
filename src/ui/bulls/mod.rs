//! Bull Run in the window.

mod pane;
mod scene;
mod status;

pub(super) use pane::MazeGuiPane;
