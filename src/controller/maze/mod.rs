//! Key Maze as a person plays it.

mod controller;
mod descriptor;
mod guide;
mod input;
mod modes;
mod result;
mod stranding;
#[cfg(test)]
mod tests;
pub(super) mod view;
mod walk;

pub(crate) use controller::MazeController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::MazeInput;
pub(crate) use view::{KeyHook, MazePanel, Warnings};
