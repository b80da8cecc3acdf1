//! A thread that does all saving, so that no move ever waits for the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::files::FileError;

/// The first change is saved at once. Those that follow within this time are saved together.
const REST: Duration = Duration::from_millis(120);

/// How long a save that has failed waits for its next try.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Unsaved {
    /// It may work later.
    Failed(FileError),
    /// The file is another Feria's, or cannot be read. The player was told when it was opened.
    OffLimits(FileError),
}

impl From<FileError> for Unsaved {
    fn from(error: FileError) -> Self {
        Self::Failed(error)
    }
}

/// A change in how saving goes. A full disk would fail at every move, so only changes are told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavingNews {
    Fails(FileError),
    WorksAgain,
}

/// A file, and which part of it is saved. Of the snapshots that wait for one, only the last counts.
type Target = (PathBuf, &'static str);

/// A copy of something to keep. Turning it into text is left to the writer's thread.
pub(crate) struct Snapshot {
    target: Target,
    save: Box<dyn Fn() -> Result<(), Unsaved> + Send>,
}

impl Snapshot {
    pub(super) fn new(
        path: &Path,
        save: impl Fn() -> Result<(), Unsaved> + Send + 'static,
    ) -> Self {
        Self {
            target: (path.to_owned(), ""),
            save: Box::new(save),
        }
    }

    pub(super) fn of_part(mut self, part: &'static str) -> Self {
        self.target.1 = part;
        self
    }
}

type Task = Box<dyn FnOnce(&mut Backlog) + Send>;

/// The way to the thread, which ends when the last of these is dropped.
#[derive(Clone)]
pub(crate) struct Writer(Sender<Task>);

impl Writer {
    /// `tell` is called on the writer's thread.
    pub(super) fn start(tell: impl Fn(SavingNews) + Send + 'static) -> Self {
        let (sender, tasks) = mpsc::channel();
        let backlog = Backlog {
            waiting: BTreeMap::new(),
            failing: BTreeSet::new(),
            rested: Instant::now(),
            tell: Box::new(tell),
        };
        let thread = std::thread::Builder::new().name("writer".into());
        thread
            .spawn(move || backlog.serve(&tasks))
            .expect("a thread can be started");
        Self(sender)
    }

    /// They are saved together, in the order of their files' names.
    pub fn save(&self, snapshots: Vec<Snapshot>) {
        self.send(move |backlog| {
            for snapshot in snapshots {
                backlog.add(snapshot);
            }
        });
    }

    /// Saves without a rest, for a caller that must know whether it worked.
    pub fn save_now(
        &self,
        snapshot: Snapshot,
        done: impl FnOnce(Result<(), FileError>) + Send + 'static,
    ) {
        self.send(move |backlog| {
            backlog.waiting.remove(&snapshot.target);
            let saved = backlog.attempt(snapshot);
            done(saved.map_err(|(Unsaved::Failed(error) | Unsaved::OffLimits(error))| error));
        });
    }

    /// Does other writing in its turn, so that [`Writer::flush`] waits for that too.
    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        self.send(|_| work());
    }

    /// Tries all that is waiting, also what has failed before, and waits until that is done.
    pub fn flush(&self) {
        // A disk that does not answer must not keep the program from ending.
        const PATIENCE: Duration = Duration::from_secs(60);
        let (done, wait) = mpsc::channel::<()>();
        self.send(move |backlog| {
            backlog.save_those_due(Instant::now() + RETRY);
            drop(done);
        });
        let _ = wait.recv_timeout(PATIENCE);
    }

    fn send(&self, task: impl FnOnce(&mut Backlog) + Send + 'static) {
        // It fails only if the thread has panicked, which has been reported already.
        let _ = self.0.send(Box::new(task));
    }
}

struct Backlog {
    /// Each with the time when it is due.
    waiting: BTreeMap<Target, (Instant, Snapshot)>,
    failing: BTreeSet<Target>,
    /// When the rest after the last save is over.
    rested: Instant,
    tell: Box<dyn Fn(SavingNews) + Send>,
}

impl Backlog {
    fn serve(mut self, tasks: &Receiver<Task>) {
        loop {
            let due = self.waiting.values().map(|&(due, _)| due).min();
            let wait = due.map_or(Duration::MAX, |due| due - Instant::now());
            match tasks.recv_timeout(wait) {
                Ok(task) => task(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            // After a slow save there may be many, and only the last for each file is needed.
            for task in tasks.try_iter() {
                task(&mut self);
            }
            self.save_those_due(Instant::now());
        }
    }

    fn add(&mut self, snapshot: Snapshot) {
        let older = self.waiting.get(&snapshot.target);
        let due = older.map_or(self.rested, |&(due, _)| due);
        self.waiting
            .insert(snapshot.target.clone(), (due, snapshot));
    }

    fn save_those_due(&mut self, by: Instant) {
        for (target, (due, snapshot)) in std::mem::take(&mut self.waiting) {
            if due > by {
                self.waiting.insert(target, (due, snapshot));
            } else {
                // A failure has been told of, and waits for its next try.
                let _ = self.attempt(snapshot);
            }
        }
    }

    fn attempt(&mut self, snapshot: Snapshot) -> Result<(), Unsaved> {
        let saved = (snapshot.save)();
        let target = snapshot.target.clone();
        self.rested = Instant::now() + REST;
        if let Err(Unsaved::Failed(error)) = &saved {
            // Settings and games may be on different disks, so each folder is told of once.
            let folder = target.0.parent();
            if !self.failing.iter().any(|(path, _)| path.parent() == folder) {
                log::error!("{error}");
                (self.tell)(SavingNews::Fails(error.clone()));
            }
            self.failing.insert(target.clone());
            self.waiting
                .insert(target, (Instant::now() + RETRY, snapshot));
        } else if self.failing.remove(&target) && self.failing.is_empty() {
            (self.tell)(SavingNews::WorksAgain);
        }
        saved
    }
}
