mod damaged_records;
mod failing;
mod games;
mod journal;
mod past_games;
mod samples;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::lock::FolderLock;

/// Every file under a folder, by its path from there.
fn contents(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            let inside = contents(&entry.path()).into_iter();
            found.extend(inside.map(|(path, text)| (name.join(path), text)));
        } else {
            found.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    found
}

fn folder_with(contents: &BTreeMap<PathBuf, String>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in contents {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// How many bytes `change` writes: all of a file that is new, and what is added to an old one.
fn bytes_written(folder: &Path, change: impl FnOnce()) -> u64 {
    let open = |path: PathBuf| fs::File::open(folder.join(path)).unwrap();
    let size = |file: &fs::File| {
        file.metadata()
            .map(|file| (file.ino(), file.len()))
            .unwrap()
    };
    // While they are open, no new file can get the number of one of them.
    let old_files: Vec<_> = contents(folder).into_keys().map(open).collect();
    let old: BTreeMap<_, _> = old_files.iter().map(size).collect();
    change();
    let new = contents(folder).into_keys().map(|path| size(&open(path)));
    new.map(|(file, length)| length - old.get(&file).unwrap_or(&0))
        .sum()
}

#[test]
fn one_process_at_a_time_has_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let _held = FolderLock::take(folder.path()).unwrap();
    assert!(FolderLock::take(folder.path()).is_err());
}
