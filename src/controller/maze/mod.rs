//! Key Maze as a person plays it.

mod card;
mod controller;
mod descriptor;
mod guide;
mod input;
pub(super) mod lattice;
mod light;
mod modes;
mod result;
mod scene;
pub(super) mod sketch;
mod status;
mod stranding;
#[cfg(test)]
mod tests;
mod view;
mod walk;

pub(crate) use controller::MazeController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::MazeInput;
pub(crate) use view::{KeyHook, MazePanel, Warnings};
