//! The window, as it was left.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::small_file::Stored;
use crate::design::Format;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct WindowState {
    /// As `--game` takes it.
    pub game: String,
    /// Whether the editor stands in for Key Maze.
    pub(super) is_editing: bool,
    /// The same for Bull Run.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_editing_streets: bool,
    /// Whether the analysis board stands in for Four in a Row.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_analysing: bool,
    /// The folder or the files of the pack that was opened last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pack: Vec<String>,
    /// The author who was named last, for the next new level.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The width and height when it is not maximised.
    pub size: Option<[u16; 2]>,
    pub is_maximised: bool,
    /// The first touch turns the arrow buttons on, and no later one does.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_been_touched: bool,
    /// The names of the tips that have been acted on or dismissed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub tips_done: BTreeSet<String>,
}

impl WindowState {
    /// The kind of level that the editor is open on, if it is.
    pub fn editing(&self) -> Option<Format> {
        if self.is_editing_streets {
            Some(Format::Streets)
        } else {
            self.is_editing.then_some(Format::Maze)
        }
    }

    pub fn set_editing(&mut self, format: Option<Format>) {
        self.is_editing = format == Some(Format::Maze);
        self.is_editing_streets = format == Some(Format::Streets);
    }
}

impl Stored for WindowState {
    const NAME: &str = "window";
    const VERSION: u32 = 1;
}
