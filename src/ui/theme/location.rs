//! Where in a theme a mistake is.

use std::fmt::Display;
use std::path::PathBuf;

use gio::prelude::*;

use crate::store::FileError;

/// A line of a style sheet, or a whole file.
#[derive(Clone, Debug)]
pub(super) struct SheetLocation {
    pub file: gio::File,
    pub line: Option<usize>,
}

impl SheetLocation {
    pub fn mistake(&self, cause: impl Display) -> FileError {
        let path = self
            .file
            .path()
            .unwrap_or_else(|| PathBuf::from(self.file.uri()));
        FileError::new(&path, self.line, cause)
    }
}
