//! A value such as the settings or the records, with the file that it is kept in.

use std::cell::RefCell;
use std::path::PathBuf;

use crate::store::{Document, FileError, Stored};

pub(super) struct Kept<T> {
    file: Document<T>,
    value: RefCell<T>,
}

impl<T: Stored + Clone + Default + PartialEq> Kept<T> {
    /// If the file cannot be used, this gives the default and says why.
    pub fn open(path: PathBuf) -> (Self, Option<FileError>) {
        let (file, content) = Document::<T>::open(path);
        let trouble = content.as_ref().err().cloned();
        let value = content.ok().flatten().unwrap_or_default().into();
        (Self { file, value }, trouble)
    }

    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn change(&self, change: impl FnOnce(&mut T)) -> Result<(), FileError> {
        let mut value = self.get();
        change(&mut value);
        match self.value.replace(value.clone()) == value {
            true => Ok(()),
            false => self.file.save(&value),
        }
    }
}
