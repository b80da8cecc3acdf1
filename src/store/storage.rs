//! All that outlasts a run of the app. Only opening it touches the disk on the caller's thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::{Document, Stored, from_json};
use super::files::FileError;
use super::lock::FolderLock;
use super::records::Records;
use super::saved_game::{GameStore, StoredGame};
use super::settings::{Settings, SettingsFile};
use super::window::WindowState;
use super::writer::{SavingNews, Snapshot, Writer};

/// The small files, which are read at the start. A game is read only when it is shown.
pub(crate) struct FirstReading {
    pub settings: Settings,
    pub records: Records,
    pub window: WindowState,
    /// What could not be used, and what became of it.
    pub problems: Vec<FileError>,
}

pub(crate) struct Storage {
    folder: PathBuf,
    /// An error if another process has the files.
    lock: Result<FolderLock, FileError>,
    writer: Writer,
    settings: SettingsFile,
    records: Document,
    window: Document,
}

impl Storage {
    /// `tell` is called on another thread.
    pub fn open(
        folder: PathBuf,
        settings_path: PathBuf,
        tell: impl Fn(SavingNews) + Send + 'static,
    ) -> (Self, FirstReading) {
        let lock = FolderLock::take(&folder);
        let taken = lock.as_ref().err();
        let mut problems = Vec::from_iter(taken.cloned());
        let settings = SettingsFile::new(settings_path, taken.cloned());
        let (records, saved_records) = read(&folder, taken, &mut problems);
        let (window, saved_window) = read(&folder, taken, &mut problems);
        let reading = FirstReading {
            settings: settings.read(&mut problems),
            records: saved_records,
            window: saved_window,
            problems,
        };
        let storage = Self {
            folder,
            lock,
            writer: Writer::start(tell),
            settings,
            records,
            window,
        };
        (storage, reading)
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    /// Ask only once for each name, since a store remembers what it has written.
    pub fn game<G: StoredGame>(&self, name: &str) -> GameStore<G> {
        GameStore::new(&self.folder, name, self.lock.as_ref().err().cloned())
    }

    pub fn records_snapshot(&self, records: Arc<Records>) -> Snapshot {
        snapshot(self.records.clone(), records)
    }

    pub fn window_snapshot(&self, window: WindowState) -> Snapshot {
        snapshot(self.window.clone(), Arc::new(window))
    }

    /// One for each setting that differs.
    pub fn settings_snapshots(&self, old: &Settings, new: &Settings) -> Vec<Snapshot> {
        self.settings.snapshots(old, new)
    }
}

fn read<T: Stored>(
    folder: &Path,
    off_limits: Option<&FileError>,
    problems: &mut Vec<FileError>,
) -> (Document, T) {
    let path = folder.join(format!("{}.json", T::NAME));
    let mut document = Document::new(path, T::VERSION, off_limits.cloned());
    let content = document.read(|_, bytes| from_json(bytes));
    let content = content.map_err(|problem| problems.push(problem));
    (document, content.ok().flatten().unwrap_or_default())
}

fn snapshot(document: Document, content: Arc<impl Stored>) -> Snapshot {
    let path = document.path.clone();
    Snapshot::new(&path, move || document.save(&*content).map(drop))
}
