//! The owner of the library. It reads the shelf when that is first needed and whenever it changes,
//! and works out the pars of the levels on show.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::changing::Changed;
use super::reading::{Known, read_library};
use crate::controller::app::levels;
use crate::controller::command::PackId;
use crate::controller::shared::{Effect, JobId, Library, Pack, Pending, SharedProfile};
use crate::store::{self, FileError, LevelOptions};

/// Pars come onto the page in batches that take about so long.
const TIME_FOR_PARS: Duration = Duration::from_millis(200);

type Outcome = (Result<Changed, FileError>, Library);

pub(in crate::controller::app) struct Librarian {
    pub folder: PathBuf,
    opened: Option<PackId>,
    profile: SharedProfile,
    reading: Option<Pending<Library>>,
    changes: Vec<Pending<Outcome>>,
    finding_pars: Option<Pending<()>>,
}

impl Librarian {
    pub fn new(folder: PathBuf, opened: Option<PackId>, profile: SharedProfile) -> Self {
        Self {
            folder,
            opened,
            profile,
            reading: None,
            changes: Vec::new(),
            finding_pars: None,
        }
    }

    pub fn library(&self) -> Library {
        self.profile.borrow().library.clone()
    }

    fn is_in_use(&self) -> bool {
        self.reading.is_some() || !self.profile.borrow().library.shelves.is_empty()
    }

    /// Does nothing if the shelf has been read.
    pub fn read(&mut self, effects: &mut Vec<Effect>) {
        if !self.is_in_use() {
            self.start_reading(effects);
        }
    }

    /// Does nothing unless it has.
    pub fn reread(&mut self, effects: &mut Vec<Effect>) {
        if self.is_in_use() {
            self.start_reading(effects);
        }
    }

    fn start_reading(&mut self, effects: &mut Vec<Effect>) {
        let read = self.reader();
        let (reading, job) = Pending::start(|_| Ok(read()));
        self.reading = Some(reading);
        effects.push(Effect::Run(job));
    }

    fn reader(&self) -> impl FnOnce() -> Library + Send + use<> {
        let folder = self.folder.clone();
        let opened = self.opened.clone();
        let before = self.library();
        move || read_library(&folder, opened.as_ref(), &Known::of(&before))
    }

    pub fn set_opened(&mut self, pack: Arc<Pack>, effects: &mut Vec<Effect>) {
        self.opened = Some(pack.id.clone());
        self.profile.borrow_mut().library.opened = Some(pack);
        self.start_reading(effects);
    }

    /// The folders whose files the library holds, and any files that were opened together.
    pub fn watched(&self) -> Vec<PathBuf> {
        let library = &self.profile.borrow().library;
        let packs = library
            .opened
            .iter()
            .chain(&library.packs)
            .chain(library.shelves.first());
        packs.flat_map(|pack| pack.id.paths()).cloned().collect()
    }

    /// The library is read again in the same job, so no page shows what is half done.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&Path) -> Result<Changed, FileError> + Send + 'static,
        effects: &mut Vec<Effect>,
    ) {
        let folder = self.folder.clone();
        let read = self.reader();
        let (pending, job) = Pending::start(move |_| Ok((change(&folder), read())));
        self.changes.push(pending);
        effects.push(Effect::Write(job));
    }

    /// Gives the outcome, if the job was a change.
    pub(super) fn finish_job(&mut self, id: JobId) -> Option<Result<Changed, FileError>> {
        self.finding_pars.take_if(|job| job.id() == id);
        if let Some(library) = self.reading.as_mut().and_then(|job| job.take_answer(id)) {
            self.reading = None;
            self.profile.borrow_mut().library = library;
        }
        let place = self.changes.iter().position(|job| job.id() == id)?;
        let (changed, library) = self.changes.remove(place).take_answer(id)?;
        // It may have listed the files as they were before.
        self.reading = None;
        self.profile.borrow_mut().library = library;
        Some(changed)
    }

    /// With no pack on show, the search is called off.
    pub fn find_pars(&mut self, shown: Option<&Pack>, effects: &mut Vec<Effect>) {
        let levels = shown.into_iter().flat_map(Pack::own_levels);
        let mut unknown = levels.filter(|level| level.par.get().is_none()).peekable();
        if unknown.peek().is_none() {
            self.finding_pars = None;
        } else if self.finding_pars.is_none() {
            let unknown: Vec<_> = unknown.cloned().collect();
            let (pending, job) = Pending::start(move |cancel| {
                let began = Instant::now();
                for level in unknown {
                    let par = match store::peek_at_level(&level.path, &LevelOptions::default()) {
                        Ok(start) => levels::par(&start, cancel)?,
                        Err(_) => None,
                    };
                    level.par.get_or_init(|| par);
                    if began.elapsed() > TIME_FOR_PARS {
                        break;
                    }
                }
                Ok(())
            });
            self.finding_pars = Some(pending);
            effects.push(Effect::Run(job));
        }
    }
}
