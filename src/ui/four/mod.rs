//! Four in a Row in the window.

mod pane;
mod scene;
mod status;

pub(super) use pane::FourPane;
