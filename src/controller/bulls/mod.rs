//! Bull Run as a person plays it.

mod aids;
mod coach;
mod controller;
mod dealer;
mod descriptor;
mod input;
mod result;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use controller::BullsController;
pub(crate) use dealer::RunSetUp;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::BullsInput;
pub(crate) use view::BullsPanel;
