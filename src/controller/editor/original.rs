//! The level as it was last opened or saved, and where.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::design::{Design, Format};
use crate::maze::has_more_than_the_maze;
use crate::store::{self, LARGEST_MAZE, LevelOptions};
use crate::text::{file_title, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Original {
    pub design: Arc<Design>,
    pub path: Option<PathBuf>,
}

impl Original {
    pub fn blank(format: Format) -> Self {
        Self {
            design: Design::blank(format).into(),
            path: None,
        }
    }

    /// Whether a file that reads as `read` holds this level.
    pub fn is_same_as(&self, read: &Design) -> bool {
        *self.design == *read || self.design.as_read_back() == *read
    }

    /// What would be lost by saving over this file, if anything.
    pub(super) fn warning_before_replacing(
        &self,
        path: &Path,
        has_undone_reload: bool,
    ) -> Option<String> {
        if !path.is_file() {
            return None;
        }
        // What cannot be read is at least not what was opened.
        let bytes = store::read_at_most(path, LARGEST_MAZE).unwrap_or_default();
        let name = file_title(path);
        let format = self.design.format();
        let options = LevelOptions::for_format(format);
        let is_unchanged = || {
            let read = store::read_level(&bytes, path, &options).ok();
            read.as_ref()
                .and_then(Design::of)
                .is_some_and(|read| self.is_same_as(&read))
        };
        if self.path.as_deref() == Some(path) && (has_undone_reload || !is_unchanged()) {
            return Some(tr!(
                "Another program has changed “{name}” since you opened it.",
                name
            ));
        }
        (format == Format::Maze && has_more_than_the_maze(&bytes)).then(|| {
            tr!("“{name}” is a drawing, or has comments or lines that are ignored. Saving writes only the maze, with its title and author.", name)
        })
    }
}
