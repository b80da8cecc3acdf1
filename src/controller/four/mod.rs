//! Four in a Row as a person plays it.

mod card;
mod coach;
mod controller;
mod descriptor;
mod input;
mod modes;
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
pub(crate) use review::ChartBar;
pub(crate) use view::FourPanel;
