//! The widgets of Bull Run.

mod pane;
mod set_up;

pub(super) use pane::MazeGuiPane;
pub(super) use set_up::set_up_page;
