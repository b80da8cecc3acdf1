//! The right to write in Feria's folder.

use std::fs::{self, File};
use std::path::Path;

use rustix::fs::{FlockOperation, flock};

use super::files::FileError;
use super::replace::{DRAFT_PREFIX, make_folder};
use crate::text::tr;

/// It is held until it is dropped or the process ends. Launches meet over
/// D-Bus, and this keeps them apart where there is none.
pub(super) struct FolderLock(#[expect(dead_code, reason = "it locks by being open")] Option<File>);

impl FolderLock {
    /// Fails only if another process holds it. A folder that cannot be made shows on saving.
    pub fn take(folder: &Path) -> Result<Self, FileError> {
        let Ok(file) = make_folder(folder).and_then(|()| File::open(folder)) else {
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
                .starts_with(DRAFT_PREFIX)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(Self(Some(file)))
    }
}
