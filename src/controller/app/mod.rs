//! The app as a whole: which page is on show, and how games come and go.

mod controller;
mod games;
mod input;
mod launch;
mod reading;
mod records;
mod slot;
mod startup;
#[cfg(test)]
mod tests;

pub(crate) use controller::{AppController, AppView};
pub(crate) use games::{GameKind, Page, PageInput, Panel};
pub(crate) use input::AppInput;
pub(crate) use launch::{Launch, LaunchError};
pub(crate) use records::RecordRow;
pub(crate) use startup::Startup;
