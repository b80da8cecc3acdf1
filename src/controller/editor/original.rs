//! The maze as it was last opened or saved, and where.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::maze::{self, OpenMaze, Plan, Source, has_more_than_the_maze};
use crate::store::{self, FileError, LARGEST_MAZE};
use crate::text::{file_title, tr};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Original {
    pub plan: Arc<Plan>,
    pub path: Option<PathBuf>,
}

impl Original {
    pub fn of(open: &OpenMaze) -> Self {
        let path = match &open.origin.source {
            Source::File(path) => Some(path.clone()),
            _ => None,
        };
        Self {
            plan: Plan::of(open.game.maze()).into(),
            path,
        }
    }

    /// Whether a file that reads as `read` holds this maze. Reading puts a square's items in a
    /// standard order, so the two need not be equal.
    pub fn is_same_as(&self, read: &Plan) -> bool {
        *self.plan == *read || Plan::of(&self.plan.to_maze()) == *read
    }

    /// A file that Feria would refuse to open is not written.
    pub fn write(plan: &Plan, path: &Path) -> Result<(), FileError> {
        let text = plan.to_string();
        if text.len() as u64 > LARGEST_MAZE {
            return Err(FileError::over_limit(path, LARGEST_MAZE));
        }
        store::replace_file(path, text)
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
        let is_unchanged =
            || maze::read(&bytes).is_ok_and(|read| self.is_same_as(&Plan::of(&read.maze)));
        if self.path.as_deref() == Some(path) && (has_undone_reload || !is_unchanged()) {
            return Some(tr!(
                "Another program has changed “{name}” since you opened it.",
                name
            ));
        }
        has_more_than_the_maze(&bytes).then(|| {
            tr!(
                "“{name}” is a drawing, or has comments, a title or lines that are ignored. Saving writes only the maze, in the plain format.",
                name
            )
        })
    }
}
