//! Four in a Row as a person plays it.

mod card;
mod coach;
mod controller;
mod descriptor;
mod ghosts;
mod input;
mod modes;
mod panel;
mod players;
mod practice;
mod reasons;
mod records;
mod result;
mod review;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use controller::FourController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::{FourInput, NamesDialog, ReviewStep};
pub(crate) use panel::{ChartBar, FourPanel};
