//! What the app needs to know of a game, besides its controller and its pane.

use std::error::Error;
use std::sync::Arc;

use super::options::GameOptions;
use super::pack::Pack;
use crate::controller::command::Command;
use crate::controller::view::RecordRow;
use crate::design::Format;
use crate::play::Date;
use crate::share::Deal;
use crate::store::Records;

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
    /// The best first. There is at least one.
    pub campaigns: fn() -> Vec<Arc<Pack>>,
    /// That day's challenge, and what kind it is in a few words.
    pub daily: fn(Date) -> (Deal, String),
    /// Its rows of the records that have no stars.
    pub other_records: fn(&Records) -> Vec<RecordRow>,
    /// None if it has no levels to open, edit and keep.
    pub format: Option<Format>,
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

/// A way of writing a position down that is the game's own, and that can be pasted.
pub(crate) struct PositionFormat {
    /// Whether text is meant as a position, even while another game is on show.
    pub is_meant: fn(&str) -> bool,
    pub read: fn(&str) -> Result<Pasted, String>,
}

pub(crate) struct Pasted {
    /// The input that opens the position.
    pub begin: Command,
    /// How the text was read, if that took a guess.
    pub note: Option<String>,
}
