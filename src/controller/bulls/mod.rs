//! Bull Run as a person plays it.

mod aids;
mod card;
mod coach;
mod controller;

mod descriptor;
mod figures;
mod input;
mod modes;
mod next_deal;
pub(super) mod paper;
mod pointer;
mod result;
pub(super) mod scene;
pub(super) mod sketch;
pub(super) mod status;
#[cfg(test)]
mod tests;
mod tips;
mod town;
mod view;

pub(crate) use controller::BullsController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::BullsInput;
pub(crate) use modes::Adjustable;
