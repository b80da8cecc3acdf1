//! The user's settings, and the file that they are kept in.

use crate::store::{Document, FileError, Settings, places};

pub(super) struct KeptSettings {
    file: Document<Settings>,
    values: Settings,
}

impl KeptSettings {
    /// If the file cannot be used, this gives the defaults and says why.
    pub fn open() -> (Self, Option<FileError>) {
        let (file, content) = Document::open(places::settings());
        let trouble = content.as_ref().err().cloned();
        let values = content.ok().flatten().unwrap_or_default();
        (Self { file, values }, trouble)
    }

    pub fn get(&self) -> &Settings {
        &self.values
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), FileError> {
        let before = self.values.clone();
        change(&mut self.values);
        if self.values == before {
            Ok(())
        } else {
            self.file.save(&self.values)
        }
    }
}
