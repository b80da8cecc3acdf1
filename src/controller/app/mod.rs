//! The app as a whole: which page is on show, and how games come and go.

mod controller;
mod daily;
mod dialog;
mod editing;
mod follower;
mod games;
mod launch;
mod opening;
mod page;
pub(crate) mod play_page;
mod reading;
mod showing;
mod slow_job;
mod startup;
#[cfg(test)]
mod tests;

pub(crate) use controller::AppController;

pub(crate) use dialog::{Destination, Dialog};
pub(crate) use games::{GameDialog, GameKind, GamePreferences, PageKind, Panel};
pub(crate) use launch::{Launch, LaunchError};

pub(crate) use showing::AppView;
pub(crate) use startup::Startup;
