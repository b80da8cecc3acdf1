//! A thread that does all saving, so that no move ever waits for the disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;

use rustix::fs::{FlockOperation, flock};

use super::files::FileError;
use crate::text::tr;

pub(super) type Save = Box<dyn FnOnce() -> Result<(), FileError> + Send>;

/// Of several saves of one file that are waiting, only the last is made.
pub(super) struct Writer {
    queue: mpsc::Sender<(PathBuf, Save)>,
    thread: JoinHandle<()>,
}

impl Writer {
    /// Only the first failure is reported, since a full disk would fail at every move.
    pub fn start(report: impl FnOnce(FileError) + Send + 'static) -> Self {
        let (queue, waiting) = mpsc::channel::<(PathBuf, Save)>();
        let thread = std::thread::spawn(move || {
            let mut report = Some(report);
            while let Ok(first) = waiting.recv() {
                let mut latest = BTreeMap::from([first]);
                latest.extend(waiting.try_iter());
                for error in latest.into_values().filter_map(|save| save().err()) {
                    if let Some(report) = report.take() {
                        report(error);
                    }
                }
            }
        });
        Self { queue, thread }
    }

    pub fn save(&self, path: PathBuf, save: Save) {
        // It fails only if the thread has panicked, which has been reported already.
        let _ = self.queue.send((path, save));
    }

    /// Waits until everything is on the disk.
    pub fn finish(self) {
        drop(self.queue);
        let _ = self.thread.join();
    }
}

/// The right to write in a folder, until it is dropped or the process ends. Launches meet over
/// D-Bus, and this keeps them apart where there is none.
pub(super) struct FolderLock(#[expect(dead_code, reason = "it locks by being open")] Option<File>);

impl FolderLock {
    /// Fails only if another process holds it. A folder that cannot be made shows on saving.
    pub fn take(folder: &Path) -> Result<Self, FileError> {
        let Ok(file) = fs::create_dir_all(folder).and_then(|()| File::open(folder)) else {
            return Ok(Self(None));
        };
        if flock(&file, FlockOperation::NonBlockingLockExclusive)
            == Err(rustix::io::Errno::WOULDBLOCK)
        {
            return Err(FileError::new(
                folder,
                None,
                tr!("another Feria is using it"),
            ));
        }
        // A kill in the middle of a save leaves its draft behind.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(super::files::DRAFT_PREFIX)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(Self(Some(file)))
    }
}
