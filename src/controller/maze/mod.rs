//! Key Maze as a person plays it.

mod controller;
mod descriptor;
mod guide;
mod id;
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
pub(super) use id::copy_id;
pub(crate) use input::{MazeDialog, MazeInput};
pub(crate) use view::{KeyHook, MazePanel, Warnings};
