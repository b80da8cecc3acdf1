//! The maze as it was last opened or saved, and where.

use std::path::{Path, PathBuf};

use crate::maze::{self, OpenMaze, Plan, Source, has_more_than_the_maze};
use crate::text::{file_title, tr};

#[derive(Clone, Debug, Default)]
pub(crate) struct Original {
    pub plan: Plan,
    pub path: Option<PathBuf>,
}

impl Original {
    pub fn of(open: &OpenMaze) -> Self {
        let path = match &open.origin.source {
            Source::File(path) => Some(path.clone()),
            _ => None,
        };
        Self {
            plan: Plan::of(open.game.maze()),
            path,
        }
    }

    /// What would be lost by saving over a file that holds these bytes, if anything.
    pub fn warning_before_replacing(&self, path: &Path, bytes: &[u8]) -> Option<String> {
        let name = file_title(path);
        let is_unchanged = || maze::read(bytes).is_ok_and(|read| Plan::of(&read.maze) == self.plan);
        if self.path.as_deref() == Some(path) && !is_unchanged() {
            return Some(tr!(
                "Another program has changed “{name}” since you opened it.",
                name
            ));
        }
        has_more_than_the_maze(bytes).then(|| {
            tr!(
                "“{name}” is a drawing, or has comments or a title. Saving writes only the maze, in the plain format.",
                name
            )
        })
    }
}
