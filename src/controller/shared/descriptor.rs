//! What the app needs to know of a game, besides its controller and its pane.

use std::error::Error;
use std::path::Path;

use super::options::{FileOptions, GameOptions};
use crate::controller::command::Command;
use crate::controller::view::{Class, RecordRow, Sketch, StarCount};
use crate::play::{Date, Stars};
use crate::share::{Deal, Start};
use crate::store::{Category, FileError, Records};

/// It has no defaults, so that a new game cannot leave a part out.
pub(crate) struct Descriptor {
    /// That of its `GameKind`, as `--game` takes it. It names the board's CSS class, the saved
    /// file and the rows of the records.
    pub name: &'static str,
    pub title: &'static str,
    pub icon: &'static str,
    /// A square that stands for the game, written as in `resources/gallery.txt`.
    pub emblem: &'static str,
    /// *How to Play*. Each point is such a square, and a few sentences.
    pub how_to_play: Vec<(&'static str, &'static str)>,
    /// What *How to Play* says of this game's stars.
    pub about_stars: &'static str,
    /// Its tours or campaigns, the best first.
    pub chapters: Vec<Chapters>,
    /// A chapter's thumbnail, by its place.
    pub sketch: fn(usize) -> Sketch,
    /// That day's challenge, and what kind it is in a few words.
    pub daily: fn(Date) -> (Deal, String),
    /// Its rows of the records that have no stars.
    pub other_records: fn(&Records) -> Vec<RecordRow>,
    pub file_type: Option<FileType>,
    pub position_format: Option<PositionFormat>,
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
    /// The class of its picture.
    pub poster: Class,
    pub category: Category,
    pub list: fn() -> Vec<Chapter>,
}

pub(crate) struct Chapter {
    /// As `Command::Chapter` takes it.
    pub place: usize,
    /// In the records.
    pub name: String,
    pub title: &'static str,
    pub line: Option<&'static str>,
    /// The heading that it stands under, in a long tour.
    pub part: Option<&'static str>,
}

pub(crate) struct FileType {
    pub extension: &'static str,
    /// The options supply what a file leaves out.
    pub open: fn(&Path, FileOptions) -> Result<Start, FileError>,
}

/// A way of writing a position down that is the game's own, and that can be pasted.
pub(crate) struct PositionFormat {
    /// Whether text is meant as a position, even while another game is on show.
    pub is_meant: fn(&str) -> bool,
    pub read: fn(&str) -> Result<Pasted, String>,
}

pub(crate) struct Pasted {
    /// The command that begins a game from the position.
    pub begin: Command,
    /// How the text was read, if that took a guess.
    pub note: Option<String>,
}

impl Chapters {
    /// They are added up by chapter, which is the only way that every version stores them.
    pub fn stars(&self, records: &Records) -> StarCount {
        let list = (self.list)();
        StarCount {
            earned: list
                .iter()
                .map(|chapter| records.stars_for(&chapter.name).count())
                .sum(),
            all: list.len() * Stars::MOST,
        }
    }
}
