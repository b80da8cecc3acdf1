//! All that outlasts a run of the app. Only opening it touches the disk on the caller's thread.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::FileError;
use super::lock::FolderLock;
use super::past_games::{PastGames, PastGamesFile};
use super::records::Records;
use super::saved_game::{GameStore, StoredGame};
use super::settings::{Settings, SettingsFile};
use super::small_file::SmallFile;
use super::window::WindowState;
use super::writer::{SavingNews, Snapshot, Writer};

/// The small files, which are read at the start. A game is read only when it is shown.
pub(crate) struct FirstReading {
    pub settings: Settings,
    pub records: Arc<Records>,
    pub past_games: PastGames,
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
    records: SmallFile<Records>,
    past_games: PastGamesFile,
    window: SmallFile<WindowState>,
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
        let (records, saved_records) = SmallFile::open(&folder, taken, &mut problems);
        let (window, saved_window) = SmallFile::open(&folder, taken, &mut problems);
        let (past_games, saved_games) = PastGamesFile::open(&folder, taken, &mut problems);
        let reading = FirstReading {
            settings: settings.read(&mut problems),
            records: saved_records,
            past_games: saved_games,
            window: Arc::unwrap_or_clone(saved_window),
            problems,
        };
        let storage = Self {
            folder,
            lock,
            writer: Writer::start(tell),
            settings,
            records,
            past_games,
            window,
        };
        (storage, reading)
    }

    /// The folder of the player's own levels and packs. It is made when it is first needed.
    pub fn shelf(&self) -> PathBuf {
        self.folder.join("levels")
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    /// Waits until all is saved, for the end of a run.
    pub fn close(&self) {
        self.writer.save(vec![
            self.records.closing_snapshot(),
            self.window.closing_snapshot(),
        ]);
        self.writer.flush();
    }

    /// Ask only once for each name, since a store remembers what it has written.
    pub fn game<G: StoredGame>(&self, name: &str) -> GameStore<G> {
        GameStore::new(&self.folder, name, self.lock.as_ref().err().cloned())
    }

    pub fn records_snapshot(&self, records: Arc<Records>) -> Snapshot {
        self.records.snapshot(records)
    }

    pub fn past_games_snapshot(&self, games: PastGames) -> Snapshot {
        self.past_games.snapshot(games)
    }

    pub fn window_snapshot(&self, window: WindowState) -> Snapshot {
        self.window.snapshot(Arc::new(window))
    }

    /// One for each setting that differs.
    pub fn settings_snapshots(&self, old: &Settings, new: &Settings) -> Vec<Snapshot> {
        self.settings.snapshots(old, new)
    }
}
