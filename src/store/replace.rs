//! Putting new content in the place of a file's old.
//!
//! This follows GIO's `g_file_replace`, which `feria-cli` does not link, and which on a full disk
//! leaves a linked file empty.

use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use rustix::fs::{Access, FallocateFlags, access, fallocate};
use rustix::io::Errno;
use tempfile::NamedTempFile;

use super::files::FileError;
use crate::text::tr;

pub(super) const DRAFT_PREFIX: &str = ".feria-draft-";

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// For a file of the user's. It keeps its owner, its permissions and every link to it, and on a
/// full disk its content. Ask first if it [`is_read_only`].
pub(crate) fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileError> {
    let target = link_target(path);
    let content = content.as_ref();
    let written = match fs::metadata(&target) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            draft_for(&target).and_then(|draft| rename_over(&target, draft, content))
        }
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(io::Error::other(tr!("it is not an ordinary file"))),
        Ok(old) if old.nlink() > 1 => overwrite(&target, content),
        Ok(old) => replace_keeping_owner(&target, content, &old),
    };
    written.map_err(|error| FileError::io(path, &error))
}

fn replace_keeping_owner(target: &Path, content: &[u8], old: &Metadata) -> io::Result<()> {
    let renamed = match draft_for(target) {
        Ok(draft) if take_after(draft.as_file(), old).is_err() => {
            return overwrite(target, content);
        }
        draft => draft.and_then(|draft| rename_over(target, draft, content)),
    };
    match renamed.as_ref().map_err(io::Error::kind) {
        // The folder is read-only, or the file is mounted there.
        Err(
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy,
        ) => overwrite(target, content),
        _ => renamed,
    }
}

/// For a file of Feria's own. It is replaced whole or not at all, even by a kill.
pub(super) fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileError> {
    make_folder_for(path)?;
    let target = link_target(path);
    let draft = draft_for(&target).map_err(|error| FileError::io(path, &error))?;
    // Someone else's file, as after a run with sudo, becomes the user's own.
    let is_own = |old: &Metadata| old.uid() == rustix::process::geteuid().as_raw();
    if let Some(old) = fs::metadata(&target).ok().filter(is_own) {
        // The content matters more than a group that the user has left, or that the disk cannot hold.
        let _ = take_after(draft.as_file(), &old);
    }
    rename_over(&target, draft, content.as_ref()).map_err(|error| FileError::io(path, &error))
}

/// For a file of Feria's own that is only added to. It writes after the first so many bytes, over
/// whatever a write that was cut short has left there, and gives the new length.
pub(super) fn append(path: &Path, length: u64, content: &[u8]) -> Result<u64, FileError> {
    let new_length = length + content.len() as u64;
    if length == 0 {
        return write_atomically(path, content).map(|()| new_length);
    }
    let write = || {
        let file = File::options().write(true).open(path)?;
        file.write_all_at(content, length)?;
        file.set_len(new_length)?;
        file.sync_data()
    };
    write().map_err(|error| FileError::io(path, &error))?;
    Ok(new_length)
}

/// With any above it. The XDG base directories ask that new ones be private.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

pub(super) fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(path);
    make_folder(folder).map_err(|error| FileError::io(folder, &error))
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

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    // Made here rather than by `tempfile`, whose errors name the draft and so only confuse.
    let create = |draft: &Path| File::create_new(draft);
    let folder = target.parent().unwrap_or(target);
    tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, create)
}

/// Gives a draft the owner, group and permissions of the old file. In another group it is private.
fn take_after(draft: &File, old: &Metadata) -> io::Result<()> {
    let owned = fchown(draft, Some(old.uid()), Some(old.gid()));
    let mode = if owned.is_ok() { old.mode() } else { 0o600 };
    owned.and(draft.set_permissions(Permissions::from_mode(mode)))
}

fn rename_over(target: &Path, mut draft: NamedTempFile, content: &[u8]) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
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
        let real = folder.path().join("real");
        let link = folder.path().join("link");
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
    fn a_file_in_a_group_that_its_owner_is_not_in_is_still_saved() {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
        let [ferias, users] = ["records.json", "a.maze"].map(|name| folder.path().join(name));
        for file in [&ferias, &users] {
            fs::write(file, "old").unwrap();
            // Only root can set this up. For anyone else the files stay in their own group.
            let _ = chown(file, Some(4321), Some(4322));
        }
        let group = fs::metadata(&users).unwrap().gid();
        let as_the_owner = move || {
            let _ = set_thread_uid(Uid::from_raw(4321));
            write_atomically(&ferias, "new").unwrap();
            replace_file(&users, "new").unwrap();
            assert_eq!(
                [&ferias, &users].map(|file| fs::read(file).unwrap()),
                [b"new"; 2]
            );
            assert_eq!(fs::metadata(&users).unwrap().gid(), group);
        };
        std::thread::spawn(as_the_owner).join().unwrap();
    }

    #[test]
    fn new_folders_are_private() {
        let home = tempfile::tempdir().unwrap();
        write_atomically(&home.path().join(".local/share/window.json"), "").unwrap();
        for folder in [".local", ".local/share"] {
            assert_eq!(
                fs::metadata(home.path().join(folder)).unwrap().mode() & 0o777,
                0o700
            );
        }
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
