//! The app as a whole: which page is on show, and how games come and go.

mod controller;
mod daily;
mod games;
mod input;
mod launch;
mod play_page;
mod reading;
mod records;
mod slot;
mod startup;
#[cfg(test)]
mod tests;

pub(crate) use controller::{AppController, AppView};
pub(crate) use daily::Daily;
pub(crate) use games::{GameKind, Page, PageInput, Panel};
pub(crate) use input::AppInput;
pub(crate) use launch::{Launch, LaunchError};
pub(crate) use play_page::{ChapterCard, ChapterCards, PlayPage, PlayPart};
pub(crate) use records::{RecordRow, about_stars};
pub(crate) use startup::Startup;
