//! Four in a Row as a person plays it.

mod card;
mod coach;
mod controller;
mod descriptor;
mod ghosts;
mod input;
mod modes;
mod players;
mod practice;
mod reasons;
mod result;
mod review;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use controller::FourController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::FourInput;
pub(super) use practice::about_ladder;
pub(crate) use review::{ChartBar, ReviewStep};
pub(crate) use view::FourPanel;
