//! The warnings about a theme, each given once.

use std::collections::BTreeSet;

use crate::store::FileError;
use crate::ui::theme::reading::SheetLocation;

/// Each is looked for among hundreds of names, at every save.
const MOST_CHECKED: usize = 4000;
const MOST_WARNINGS: usize = 50;

#[derive(Default)]
pub(super) struct Found {
    warnings: Vec<FileError>,
    checked: BTreeSet<String>,
}

impl Found {
    /// A subject is checked and told of only at its first line.
    pub fn add(
        &mut self,
        subject: String,
        location: &SheetLocation,
        check: impl FnOnce() -> Option<String>,
    ) {
        let has_room = self.warnings.len() < MOST_WARNINGS && self.checked.len() < MOST_CHECKED;
        if has_room && self.checked.insert(subject) {
            self.warnings
                .extend(check().map(|cause| location.mistake(cause)));
        }
    }

    pub fn in_reading_order(mut self) -> Vec<FileError> {
        self.warnings
            .sort_by_cached_key(|warning| (warning.path.clone(), warning.line));
        self.warnings
    }
}
