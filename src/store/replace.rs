//! Putting new content in the place of a file's old.
//!
//! This follows GIO's `g_file_replace`, which `feria-cli` does not link, and which on a full disk
//! leaves a linked file empty.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use rustix::fs::{Access, FallocateFlags, access, fallocate};
use rustix::io::Errno;

use super::files::FileError;
use crate::text::tr;

pub(super) const DRAFT_PREFIX: &str = ".feria-draft-";

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// For a file of the user's. It keeps its owner, its permissions and every link to it, and on a
/// full disk its content. Ask first if it [`is_read_only`].
pub(crate) fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileError> {
    let (target, content) = (link_target(path), content.as_ref());
    let written = match fs::metadata(&target) {
        Err(error) if error.kind() == ErrorKind::NotFound => rename_over(&target, content, None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other(tr!("it is not an ordinary file"))),
        Ok(old) if old.nlink() > 1 => overwrite(&target, content),
        Ok(old) => match rename_over(&target, content, Some(&old)) {
            // The folder is read-only, the file is someone else's, or it is mounted there.
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::PermissionDenied
                        | ErrorKind::ReadOnlyFilesystem
                        | ErrorKind::ResourceBusy
                ) =>
            {
                overwrite(&target, content)
            }
            written => written,
        },
    };
    written.map_err(|error| FileError::io(path, &error))
}

/// For a file of Feria's own. It is replaced whole or not at all, even by a kill.
pub(super) fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileError> {
    make_folder_for(path)?;
    let target = link_target(path);
    let old = fs::metadata(&target).ok();
    // Someone else's file, as after a run with sudo, becomes the user's own.
    let old = old.filter(|old| old.uid() == rustix::process::geteuid().as_raw());
    rename_over(&target, content.as_ref(), old.as_ref())
        .map_err(|error| FileError::io(path, &error))
}

pub(super) fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))
}

/// Root may write anything, so the file's own bits are asked too.
pub(crate) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path)
        .is_ok_and(|file| file.permissions().readonly() || access(path, Access::WRITE_OK).is_err())
}

/// The path, and then where each link on the way leads, whether or not anything is there.
pub(crate) fn link_chain(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path), target).take(MOST_LINKS)
}

fn link_target(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    link_chain(path.clone()).last().unwrap_or(path)
}

fn rename_over(target: &Path, content: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    // Made here rather than by `tempfile`, whose errors name the draft and so only confuse.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = (tempfile::Builder::new().prefix(DRAFT_PREFIX)).make_in(folder, create)?;
    if let Some(old) = old {
        fchown(draft.as_file(), Some(old.uid()), Some(old.gid()))?;
        (draft.as_file()).set_permissions(Permissions::from_mode(old.mode()))?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    // This keeps the new name through a power cut, on the file systems that can.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn overwrite(target: &Path, content: &[u8]) -> io::Result<()> {
    let file = open_to_overwrite(target)?;
    let length = content.len() as u64;
    // With the room set aside first, a full disk fails before anything is changed.
    if let Err(error @ (Errno::NOSPC | Errno::DQUOT | Errno::FBIG)) =
        fallocate(&file, FallocateFlags::KEEP_SIZE, 0, length)
    {
        return Err(error.into());
    }
    file.write_all_at(content, 0)?;
    file.set_len(length)?;
    file.sync_all()
}

/// The owner of a read-only file may write it, by lifting that for a moment.
fn open_to_overwrite(target: &Path) -> io::Result<File> {
    let open = || File::options().write(true).open(target);
    match open() {
        Err(refusal) if refusal.kind() == ErrorKind::PermissionDenied => {
            let permissions = fs::metadata(target)?.permissions();
            let writable = Permissions::from_mode(permissions.mode() | 0o200);
            fs::set_permissions(target, writable).map_err(|_| refusal)?;
            let file = open();
            fs::set_permissions(target, permissions).and(file)
        }
        opened => opened,
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{chown, symlink};

    use rustix::thread::{Uid, set_thread_uid};

    use super::*;

    #[test]
    fn saving_goes_through_a_link_and_keeps_permissions_and_owner() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away. For anyone else it stays their own.
        let _ = chown(&real, Some(4321), Some(4322));
        symlink(&real, &link).unwrap();
        let marks = || fs::metadata(&real).map(|file| (file.mode(), file.uid(), file.gid()));
        let before = marks().unwrap();

        replace_file(&link, "new").unwrap();

        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!((marks().unwrap(), before.0 & 0o777), (before, 0o640));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_hard_link_sees_the_new_content_and_a_dangling_link_gets_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let [file, twin, link] = ["file", "twin", "link"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        replace_file(&link, "the first").unwrap();
        assert!(link.is_symlink());
        fs::hard_link(&file, &twin).unwrap();
        assert_eq!(fs::read_to_string(&twin).unwrap(), "the first");
        replace_file(&file, "next").unwrap();
        assert_eq!(fs::read_to_string(&twin).unwrap(), "next");
    }

    #[test]
    fn its_owner_can_replace_a_linked_file_that_is_read_only() {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
        let [file, twin] = ["file", "twin"].map(|name| folder.path().join(name));
        let as_an_ordinary_user = move || {
            // Only root can do this, and only root needs to.
            let _ = set_thread_uid(Uid::from_raw(4321));
            fs::write(&file, "old").unwrap();
            fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
            fs::hard_link(&file, &twin).unwrap();
            replace_file(&file, "new").unwrap();
            assert_eq!(fs::read_to_string(&twin).unwrap(), "new");
            assert_eq!(fs::metadata(&twin).unwrap().mode() & 0o777, 0o444);
        };
        std::thread::spawn(as_an_ordinary_user).join().unwrap();
    }

    #[test]
    fn what_is_no_file_is_refused_and_stays() {
        let folder = tempfile::tempdir().unwrap();
        let [circle, pipe] = ["circle", "pipe"].map(|name| folder.path().join(name));
        symlink("circle", &circle).unwrap();
        rustix::fs::mkfifoat(rustix::fs::CWD, &pipe, 0o600.into()).unwrap();
        for path in [&circle, &pipe, folder.path()] {
            replace_file(path, "new").unwrap_err();
            assert!(!path.is_file());
        }
        let lost = replace_file(&folder.path().join("no/such"), "new").unwrap_err();
        assert_eq!(lost.cause, "No such file or directory");
    }

    #[test]
    fn a_file_without_write_permission_is_read_only_even_for_root() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(!is_read_only(file.path()) && !is_read_only(&file.path().join("none")));
        fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
        assert!(is_read_only(file.path()));
    }
}
