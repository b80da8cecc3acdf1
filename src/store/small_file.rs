//! The records and the window: files that are read whole at the start, as far as they are sound.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::document::{Document, from_json};
use super::files::FileError;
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

#[derive(Clone)]
pub(super) struct SmallFile {
    document: Document,
    backup: Option<Document>,
}

impl SmallFile {
    /// Adds what could not be used, and what became of it, to `problems`.
    pub fn open<T: Stored>(
        folder: &Path,
        off_limits: Option<&FileError>,
        problems: &mut Vec<FileError>,
    ) -> (Self, T) {
        let document = |ending| {
            let path = folder.join(format!("{}.{ending}", T::NAME));
            Document::new(path, T::VERSION, off_limits.cloned())
        };
        let mut file = Self {
            document: document("json"),
            backup: T::HAS_BACKUP.then(|| document("json.backup")),
        };
        let content = file.read(problems);
        if let Some(content) = &content {
            // This replaces a damaged file, and gives an older Feria's its backup. If it fails,
            // so will the next save, which tells the player.
            let _ = file.restore(content);
        }
        (file, content.unwrap_or_default())
    }

    pub fn snapshot(&self, content: Arc<impl Stored>) -> Snapshot {
        let file = self.clone();
        Snapshot::new(&self.document.path, move || file.save(&*content))
    }

    fn read<T: Stored>(&mut self, problems: &mut Vec<FileError>) -> Option<T> {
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

    fn restore(&self, content: &impl Stored) -> Result<(), Unsaved> {
        let is_missing = |document: &Document| !document.path.exists();
        if is_missing(&self.document) {
            return self.save(content);
        }
        match &self.backup {
            Some(backup) if is_missing(backup) => backup.save(content).map(drop),
            _ => Ok(()),
        }
    }

    fn save(&self, content: &impl Stored) -> Result<(), Unsaved> {
        self.document.save(content)?;
        if let Some(backup) = &self.backup {
            backup.save(content)?;
        }
        Ok(())
    }
}
