//! What the app needs to know of a game, besides its controller and its pane.

use std::error::Error;
use std::path::Path;

use super::options::GameOptions;
use crate::bulls::FileOptions;
use crate::controller::view::{Sketch, Switch};
use crate::play::Date;
use crate::share::{Deal, Start};
use crate::store::{Category, FileError};

/// It has no defaults, so that a new game cannot leave a part out.
pub(crate) struct Descriptor {
    /// That of its `GameKind`, as `--game` takes it. It names the board's CSS class, the saved
    /// file and the rows of the records.
    pub name: &'static str,
    pub title: &'static str,
    pub icon: &'static str,
    /// The classes of a square that stands for the game.
    pub emblem: &'static str,
    /// *How to Play*. Each point is the classes of a square, and a few sentences.
    pub lesson: Vec<(&'static str, &'static str)>,
    /// Its tours or campaigns. `Command::Chapter` counts on from one into the next.
    pub chapters: Vec<Chapters>,
    pub daily: fn(Date) -> Deal,
    /// What its daily challenge is, in a few words.
    pub daily_line: &'static str,
    /// The settings on its *Play* page.
    pub switches: Vec<Switch>,
    pub file_type: Option<FileType>,
    /// The game that the command line describes, or why there is none.
    pub deal: fn(&GameOptions) -> Result<Deal, String>,
    /// Each of these earns a warning if it is given.
    pub unused_options: &'static [&'static str],
    /// Why the text of `--moves` cannot be read. Whether the rules allow them is found out later.
    pub check_moves: fn(&str) -> Result<(), Box<dyn Error>>,
    /// Scenes that between them have every class, to hold the manual and the gallery to.
    #[cfg(test)]
    pub varied_scenes: fn() -> Vec<crate::controller::view::Scene>,
}

/// A game's designed levels, in order.
pub(crate) struct Chapters {
    pub title: &'static str,
    pub introduction: &'static str,
    pub category: Category,
    /// It reads every level, so it waits until it is needed.
    pub list: fn() -> Vec<Chapter>,
}

pub(crate) struct Chapter {
    /// In the records.
    pub name: String,
    pub title: &'static str,
    /// The heading that it stands under, in a long tour.
    pub part: Option<&'static str>,
    pub sketch: Sketch,
}

pub(crate) struct FileType {
    pub extension: &'static str,
    /// A street file need not hold the bulls or their dice.
    pub open: fn(&Path, FileOptions) -> Result<Start, FileError>,
}
