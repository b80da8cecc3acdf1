//! All that outlasts a run of the app: reading it at the start, and writing it as it changes.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::document::{Document, Stored};
use super::files::FileError;
use super::writer::{FolderLock, Save, Writer};
use crate::text::tr;

/// A copy of something to keep. Turning it into text is left to whoever writes it.
pub(crate) struct Snapshot {
    path: PathBuf,
    save: Save,
}

impl Snapshot {
    pub fn new<T: Stored + Send + 'static>(path: PathBuf, content: T) -> Self {
        let document = Document::at(path.clone());
        let save = Box::new(move || document.save(&content));
        Self { path, save }
    }
}

pub(crate) struct Storage {
    folder: PathBuf,
    /// With none, another process has the files, or this one is closing.
    writer: Option<(Writer, FolderLock)>,
    /// Files that hold what this release cannot read.
    read_only: BTreeSet<PathBuf>,
    problems: Vec<FileError>,
}

impl Storage {
    /// `report` is told, on another thread, of the first save that fails.
    pub fn open(folder: PathBuf, report: impl FnOnce(FileError) + Send + 'static) -> Self {
        let (writer, problems) = match FolderLock::take(&folder) {
            Ok(lock) => (Some((Writer::start(report), lock)), Vec::new()),
            Err(problem) => (None, vec![problem]),
        };
        Self {
            folder,
            writer,
            read_only: BTreeSet::new(),
            problems,
        }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    /// None if the file is not there, or cannot be used. The second is a problem.
    pub fn read<T: Stored>(&mut self, path: PathBuf) -> Option<T> {
        let (document, content) = Document::open(path.clone());
        if document.may_write() {
            self.read_only.remove(&path);
        } else {
            self.read_only.insert(path);
        }
        content.unwrap_or_else(|problem| {
            self.problems.push(problem);
            None
        })
    }

    /// What could not be used since this was last asked, and what became of it.
    pub fn take_problems(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.problems)
    }

    pub fn write(&self, Snapshot { path, save }: Snapshot) {
        if let Some((writer, _)) = &self.writer
            && !self.read_only.contains(&path)
        {
            writer.save(path, save);
        }
    }

    /// Writes on this thread, for a caller that must know whether it worked.
    pub fn write_now(&self, Snapshot { path, save }: Snapshot) -> Result<(), FileError> {
        if self.writer.is_none() || self.read_only.contains(&path) {
            let cause = tr!("another Feria is using it");
            return Err(FileError::new(&path, None, cause));
        }
        save()
    }

    /// Waits until everything is on the disk, and writes no more.
    pub fn close(&mut self) {
        if let Some((writer, _lock)) = self.writer.take() {
            writer.finish();
        }
    }
}
