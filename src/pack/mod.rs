//! Packs: folders of levels that are played in order. The four campaigns are packs that are built in.

mod built_in;
mod contents;

use std::path::{Path, PathBuf};

pub(crate) use built_in::{BuiltIn, Campaign};
pub(crate) use contents::{Contents, Notes};

/// The file that a level is read from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LevelFile {
    BuiltIn(BuiltIn),
    Own(PathBuf),
}

impl LevelFile {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Own(path) => Some(path),
        }
    }
}
