//! The app as a whole: which page is on show, and how games come and go.

mod analysing;
mod controller;
mod daily;
mod dialog;
mod editing;
mod export;
mod follower;
mod games;
mod handing_on;
mod launch;
pub(crate) mod legend;
mod levels;
mod opening;
mod page;
mod paper;
pub(crate) mod play_page;
mod reading;
mod shelf;
mod showing;
mod slow_job;
mod startup;
#[cfg(test)]
mod tests;

pub(crate) use controller::AppController;

pub(crate) use dialog::{Destination, Dialog};
pub(crate) use games::{GameDialog, GameKind, GamePage, GamePreferences, PageKind, Panel};
pub(crate) use launch::{Launch, LaunchError};

pub(crate) use paper::{Printable, Worksheet};
pub(crate) use showing::AppView;
pub(crate) use startup::Startup;
