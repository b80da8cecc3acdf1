//! The window, as it was left.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::small_file::Stored;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct WindowState {
    /// As `--game` takes it.
    pub game: String,
    pub is_editing: bool,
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

impl Stored for WindowState {
    const NAME: &str = "window";
    const VERSION: u32 = 1;
}
