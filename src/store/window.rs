//! The window, as it was left.

use serde::{Deserialize, Serialize};

use super::document::Stored;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct WindowState {
    /// As `--game` takes it.
    pub game: String,
    pub is_editing: bool,
    /// The width and height when it is not maximised.
    pub size: Option<[u16; 2]>,
    pub is_maximised: bool,
}

impl Stored for WindowState {
    const NAME: &str = "window";
    const VERSION: u32 = 1;
}
