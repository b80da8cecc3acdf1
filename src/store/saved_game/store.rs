//! Reading and writing one game's files, from any thread but the main one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::content::{EditedFile, SavedGame, StoredGame};
use super::folder::Folder;
use super::format_1;
use super::index::{FileEntry, Index, VERSION};
use crate::play::{Round, RoundId, Rounds, Shelved};
use crate::store::document::{Document, from_json};
use crate::store::files::FileError;
use crate::store::writer::{Snapshot, Unsaved};

/// Each of its readers adds what could not be used, and what became of it, to `problems`.
#[derive(Clone)]
pub(crate) struct GameStore<G: StoredGame> {
    index_path: PathBuf,
    files: Arc<Mutex<Files<G>>>,
}

struct Files<G: StoredGame> {
    index: Document,
    folder: Folder<G>,
}

enum Format<G: StoredGame> {
    One(SavedGame<G>),
    Two(Index),
}

impl<G: StoredGame> GameStore<G> {
    pub(in crate::store) fn new(folder: &Path, name: &str, off_limits: Option<FileError>) -> Self {
        let index_path = folder.join(format!("{name}.json"));
        let files = Files {
            index: Document::new(index_path.clone(), VERSION, off_limits),
            folder: Folder::new(folder.join(name)),
        };
        Self {
            index_path,
            files: Arc::new(files.into()),
        }
    }

    /// Reads the round in play, and leaves the others unread. A caller that is about to begin
    /// `another` game has no use for that round either, and gets its own game in play.
    pub fn read(&self, another: Option<G>, problems: &mut Vec<FileError>) -> Option<SavedGame<G>> {
        let another = another.map(Arc::new);
        let saved = self.files().read(another.clone(), problems);
        saved.or_else(|| Some(Rounds::new(another?).into()))
    }

    pub fn read_round(&self, id: RoundId, problems: &mut Vec<FileError>) -> Option<Round<G>> {
        self.files().read_round(id, problems)
    }

    /// This touches no file. Make one only after [`GameStore::read`].
    pub fn snapshot(&self, saved: SavedGame<G>) -> Snapshot {
        let store = self.clone();
        Snapshot::new(&self.index_path, move || store.files().write(&saved))
    }

    fn files(&self) -> MutexGuard<'_, Files<G>> {
        self.files.lock().expect("no reader or writer panics")
    }
}

impl<G: StoredGame> Files<G> {
    fn read(
        &mut self,
        another: Option<Arc<G>>,
        problems: &mut Vec<FileError>,
    ) -> Option<SavedGame<G>> {
        let content = self.index.read(|version, text| match version {
            VERSION => from_json(text).map(Format::Two),
            _ => format_1::read(text).map(Format::One),
        });
        match content {
            Ok(None) => None,
            Ok(Some(Format::One(saved))) => Some(saved),
            Ok(Some(Format::Two(index))) => self.read_listed(index, another, problems),
            Err(problem) => {
                // A new index would have the files of the damaged one removed.
                let folder = FileError::new(&self.folder.path, None, &problem.cause);
                self.index.set_aside(folder);
                problems.push(problem);
                None
            }
        }
    }

    fn read_listed(
        &mut self,
        index: Index,
        another: Option<Arc<G>>,
        problems: &mut Vec<FileError>,
    ) -> Option<SavedGame<G>> {
        self.folder.reserve(index.numbers());
        let mut shelve = |entry| self.folder.shelve(entry);
        let mut earlier: Vec<_> = index.earlier.into_iter().map(&mut shelve).collect();
        let later = index.later.into_iter().map(&mut shelve).collect();
        if another.is_none() || index.round.is_moved_in {
            earlier.push(shelve(index.round));
        }
        let current = match another {
            Some(start) => Round::new(start),
            // If the round in play is damaged, the one before takes its place.
            None => std::iter::from_fn(|| earlier.pop())
                .find_map(|round| self.read_round(round.id(), problems))?,
        };
        let file = index.file.and_then(|file| {
            let mut read_start = |number| {
                let start = self.folder.read_start(number);
                start
                    .map_err(|damage| problems.push(self.index.set_aside(damage)))
                    .ok()
            };
            Some(EditedFile {
                original: read_start(file.original)?,
                reloaded: file.reloaded.and_then(read_start),
                path: file.path,
                has_shelved_work: file.has_shelved_work,
            })
        });
        let rounds = Rounds {
            current,
            earlier,
            later,
        };
        Some(SavedGame { rounds, file })
    }

    fn read_round(&mut self, id: RoundId, problems: &mut Vec<FileError>) -> Option<Round<G>> {
        let mut damage = Vec::new();
        let round = self.folder.read_round(id, &mut damage);
        problems.extend(damage.into_iter().map(|file| self.index.set_aside(file)));
        round
    }

    fn write(&mut self, SavedGame { rounds, file }: &SavedGame<G>) -> Result<(), Unsaved> {
        self.index.may_write()?;
        let mut index = Index {
            round: self.folder.write_round(&rounds.current)?,
            earlier: self.folder.write_shelf(&rounds.earlier)?,
            later: self.folder.write_shelf(&rounds.later)?,
            file: None,
        };
        if let Some(file) = file {
            let reloaded = file
                .reloaded
                .as_ref()
                .map(|start| self.folder.write_start(start));
            index.file = Some(FileEntry {
                reloaded: reloaded.transpose()?,
                original: self.folder.write_start(&file.original)?,
                // JSON cannot hold every file name.
                path: file.path.clone().filter(|path| path.to_str().is_some()),
                has_shelved_work: file.has_shelved_work,
            });
        }
        if self.index.save(&index)? {
            let shelved = rounds.earlier.iter().chain(&rounds.later).map(Shelved::id);
            let ids: Vec<_> = shelved.chain([rounds.current.id]).collect();
            self.folder.keep_only(&index.numbers(), &ids);
        }
        Ok(())
    }
}
