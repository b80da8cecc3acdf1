//! The records and the window: files that are read whole at the start, as far as they are sound.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::document::{Document, from_json};
use super::files::FileError;
use super::journal::Journal;
use super::mending::{loosely_parsed, mended};
use super::writer::{Snapshot, Unsaved};
use crate::text::tr;

/// What has a small file to itself.
pub(crate) trait Stored:
    Serialize + DeserializeOwned + Default + Send + Sync + 'static
{
    const NAME: &str;
    /// Raise it when older releases could no longer read or rewrite the file without loss.
    const VERSION: u32;
    /// Whether each save is written twice, because no player could make it again.
    const HAS_BACKUP: bool = false;
}

/// In bytes. A larger file is written whole only as a run begins and ends.
const LARGEST_REWRITE: u64 = 4096;

pub(super) struct SmallFile<T> {
    path: PathBuf,
    files: Arc<Mutex<Files<T>>>,
}

struct Files<T> {
    document: Document,
    backup: Option<Document>,
    journal: Journal,
    /// What the document and its journal hold between them.
    saved: Arc<T>,
}

impl<T: Stored> SmallFile<T> {
    /// Adds what could not be used, and what became of it, to `problems`.
    pub fn open(
        folder: &Path,
        off_limits: Option<&FileError>,
        problems: &mut Vec<FileError>,
    ) -> (Self, Arc<T>) {
        let path = |ending| folder.join(format!("{}.{ending}", T::NAME));
        let document = |ending| Document::new(path(ending), T::VERSION, off_limits.cloned());
        let mut files = Files::<T> {
            document: document("json"),
            backup: T::HAS_BACKUP.then(|| document("json.backup")),
            journal: Journal::new(path("json.changes")),
            saved: Arc::default(),
        };
        if let Some(content) = files.read(problems) {
            files.saved = files.with_journal(content).into();
            // This replaces a damaged file, and gives an older Feria's its backup. If it fails,
            // so will the next save, which tells the player.
            let _ = files.restore();
        }
        let content = files.saved.clone();
        let file = Self {
            path: path("json"),
            files: Arc::new(files.into()),
        };
        (file, content)
    }

    pub fn snapshot(&self, content: Arc<T>) -> Snapshot {
        let files = self.files.clone();
        Snapshot::new(&self.path, move || {
            files.lock().expect("no writer panics").save(&content)
        })
    }

    /// Leaves all that has been saved in the file itself.
    pub fn closing_snapshot(&self) -> Snapshot {
        let files = self.files.clone();
        let close = move || files.lock().expect("no writer panics").empty_journal();
        Snapshot::new(&self.path, close).of_part("journal")
    }
}

impl<T: Stored> Files<T> {
    fn read(&mut self, problems: &mut Vec<FileError>) -> Option<T> {
        let mut damaged = None;
        let read = self
            .document
            .read(|_, text| from_json(text).inspect_err(|_| damaged = loosely_parsed(text)));
        let problem = match read {
            Ok(Some(content)) => return Some(content),
            Ok(None) => None,
            Err(problem) => Some(problem),
        };
        let backup = self.read_backup();
        let cause = problem
            .as_ref()
            .map_or(tr!("the file is missing"), |problem| &problem.cause);
        let mut tell = |outcome| problems.push(FileError::new(&self.document.path, None, outcome));
        if let Some(content) = damaged.and_then(|json| mended(json, &backup)) {
            tell(tr!("{cause}; all that was sound in it is kept", cause));
            return Some(content);
        }
        if let Some(content) = mended(backup, &Value::Null) {
            tell(tr!("{cause}; the last good copy was read instead", cause));
            return Some(content);
        }
        problems.extend(problem);
        None
    }

    /// Null if there is none that can be read.
    fn read_backup(&mut self) -> Value {
        let backup = self.backup.as_mut();
        let read = backup.and_then(|backup| backup.read(|_, text| from_json(text)).ok());
        read.flatten().unwrap_or_default()
    }

    fn with_journal(&mut self, content: T) -> T {
        if !self.journal.exists() {
            return content;
        }
        let mut json = json!(content);
        self.journal.replay(&mut json);
        mended(json, &Value::Null).unwrap_or(content)
    }

    fn restore(&mut self) -> Result<(), Unsaved> {
        let is_missing = |document: &Document| !document.path.exists();
        if is_missing(&self.document) || self.journal.exists() {
            return self.write_whole(&self.saved.clone());
        }
        match &self.backup {
            Some(backup) if is_missing(backup) => backup.save(&*self.saved).map(drop),
            _ => Ok(()),
        }
    }

    fn save(&mut self, content: &Arc<T>) -> Result<(), Unsaved> {
        self.document.may_write()?;
        let length = fs::metadata(&self.document.path).map_or(0, |file| file.len());
        let json = json!(**content);
        // Records that have been cleared must not stay on the disk.
        if length.min(json.to_string().len() as u64) > LARGEST_REWRITE {
            self.journal.add(&json!(*self.saved), &json)?;
        } else {
            self.empty_journal()?;
            self.write_whole(content)?;
        }
        self.saved = content.clone();
        Ok(())
    }

    fn empty_journal(&mut self) -> Result<(), Unsaved> {
        if self.journal.is_empty() {
            return Ok(());
        }
        self.write_whole(&self.saved.clone())
    }

    fn write_whole(&mut self, content: &T) -> Result<(), Unsaved> {
        self.document.save(content)?;
        if let Some(backup) = &self.backup {
            backup.save(content)?;
        }
        Ok(self.journal.remove()?)
    }
}
