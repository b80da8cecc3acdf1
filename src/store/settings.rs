//! The user's choices, in a file that they may edit.

use serde::{Deserialize, Serialize};

use super::Stored;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    /// As `--theme` takes it. With none, the theme follows the system.
    pub theme: Option<String>,
    /// Whether Four in a Row shows what each column leads to.
    pub show_scores: bool,
    /// Whether Bull Run shows what the bulls see, can reach and remember.
    pub show_aids: bool,
    /// Whether Key Maze hides what has not been seen.
    pub lantern: bool,
    pub sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            show_scores: false,
            show_aids: true,
            lantern: false,
            sound: true,
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}
