//! Four in a Row as a person plays it, and as a person studies it.

mod analysis;
mod card;
mod coach;
mod controller;
mod descriptor;
mod ghosts;
mod input;
mod modes;
mod pages;
mod panel;
mod players;
mod practice;
mod reasons;
mod records;
mod result;
mod scene;
mod scoring;
mod sharing;
mod sketch;
mod status;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use analysis::{
    AnalysisController, AnalysisInput, AnalysisPanel, ListedMove, Step, Tool, verdicts,
};
pub(crate) use controller::FourController;
pub(super) use descriptor::DESCRIPTOR;
pub(crate) use input::{FourDialog, FourInput, PastGamesInput};
pub(crate) use pages::{FourPage, ListedGame, OpponentsPage, PastGamesPage, Rival};
pub(crate) use panel::{FourPanel, Seat};
