//! Where in a theme a mistake is.

use std::fmt::Display;
use std::path::PathBuf;

use gio::prelude::*;

use crate::store::FileError;

/// A line of a style sheet, or a whole file.
#[derive(Clone, Debug)]
pub(in crate::ui::theme) struct SheetLocation {
    pub file: gio::File,
    pub line: Option<usize>,
}

impl SheetLocation {
    pub fn at(file: &gio::File, line: usize) -> Self {
        Self {
            file: file.clone(),
            line: Some(line),
        }
    }

    pub fn whole(file: &gio::File) -> Self {
        Self {
            file: file.clone(),
            line: None,
        }
    }

    pub fn path(&self) -> PathBuf {
        self.file.path().unwrap_or_else(|| self.file.uri().into())
    }

    pub fn mistake(&self, cause: impl Display) -> FileError {
        FileError::new(&self.path(), self.line, cause)
    }
}
