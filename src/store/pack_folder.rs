//! A folder of levels, such as the shelf or a pack: listing it, and changing what it holds.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{FileError, MIB, read_at_most};
use super::level_file::{LARGEST_MAZE, write_level};
use super::replace::{make_folder, replace_file};
use crate::design::{Design, Format};
use crate::pack::Contents;
use crate::play::Credits;
use crate::text::{decode, file_title, tr};

pub(crate) const MOST_LEVELS: usize = 5000;
/// In characters, so that the widest still fit the 255 bytes that a disk allows.
const LONGEST_NAME: usize = 55;

pub(crate) struct PackFolder {
    pub path: PathBuf,
    pub contents: Contents,
    /// Those that `contents` lists come first, and the rest by name.
    pub files: Vec<PathBuf>,
    /// By name.
    pub folders: Vec<PathBuf>,
}

/// Drawings are mostly `.txt`.
fn is_level(path: &Path) -> bool {
    let is_text = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    (Format::of_file(path).is_some() || is_text)
        && !path.ends_with(Contents::FILE_NAME)
        && path.is_file()
}

/// As `pack.txt` writes it.
pub(crate) fn listed_name(path: &Path) -> String {
    file_title(path).trim().into()
}

impl PackFolder {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let entries = fs::read_dir(path).map_err(|error| FileError::io(path, &error))?;
        let entries = entries.flatten().map(|entry| entry.path());
        let shown = entries.filter(|entry| !file_title(entry).starts_with('.'));
        let mut found: Vec<_> = shown
            .filter(|entry| is_level(entry) || entry.is_dir())
            .take(MOST_LEVELS + 1)
            .collect();
        if found.len() > MOST_LEVELS {
            return Err(FileError::new(
                path,
                None,
                tr!("a folder holds {most} levels at most", most = MOST_LEVELS),
            ));
        }
        let name = |entry: &PathBuf| file_title(entry).to_lowercase();
        found.sort_by(|one, other| alphanumeric_sort::compare_str(name(one), name(other)));
        let (folders, mut files): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|entry| entry.is_dir());

        let list = path.join(Contents::FILE_NAME);
        let bytes = if list.is_file() {
            read_at_most(&list, MIB)?
        } else {
            Vec::new()
        };
        let contents = Contents::read(&decode(&bytes));
        let places: HashMap<_, _> = contents.levels().map(|(file, _)| file).zip(0..).collect();
        files.sort_by_cached_key(|file| {
            places
                .get(&*listed_name(file))
                .copied()
                .unwrap_or(usize::MAX)
        });
        Ok(Self {
            path: path.to_owned(),
            contents,
            files,
            folders,
        })
    }

    /// Makes the folder if it is not there.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        make_folder(path).map_err(|error| FileError::io(path, &error))?;
        Self::read(path)
    }

    pub fn holding(file: &Path) -> Result<Self, FileError> {
        Self::read(file.parent().unwrap_or(file))
    }

    /// The level comes last, in a file that is named after its title.
    pub fn add(mut self, design: &Design) -> Result<PathBuf, FileError> {
        let path = self.free_path(design.credits(), design.format().extension());
        write_level(&path, design)?;
        self.files.push(path.clone());
        self.write_order().map(|()| path)
    }

    /// Only the title and the author change in the file, and its name follows them.
    pub fn rename(mut self, file: &Path, credits: &Credits) -> Result<PathBuf, FileError> {
        replace_file(file, with_credits(file, credits)?)?;
        let ending = ending_of(file);
        if file == self.path.join(name_for(credits, 1, &ending)) {
            return Ok(file.to_owned());
        }
        let path = self.free_path(credits, &ending);
        fs::rename(file, &path).map_err(|error| FileError::io(file, &error))?;
        self.contents
            .rename(&listed_name(file), &listed_name(&path));
        let place = self.place_of(file)?;
        self.files[place] = path.clone();
        self.write_order().map(|()| path)
    }

    /// The copy comes next after its original.
    pub fn duplicate(mut self, file: &Path, credits: &Credits) -> Result<(), FileError> {
        let path = self.free_path(credits, &ending_of(file));
        replace_file(&path, with_credits(file, credits)?)?;
        self.files.insert(self.place_of(file)? + 1, path);
        self.write_order()
    }

    /// Gives one level the place of another, which moves over.
    pub fn reorder(mut self, file: &Path, other: &Path) -> Result<(), FileError> {
        let place = self.place_of(other)?;
        let moved = self.files.remove(self.place_of(file)?);
        self.files.insert(place, moved);
        self.write_order()
    }

    /// Moves a level here from another folder, to come last.
    pub fn take_in(mut self, file: &Path) -> Result<PathBuf, FileError> {
        let path = self.free_path_like(file);
        fs::rename(file, &path).map_err(|error| FileError::io(file, &error))?;
        self.files.push(path.clone());
        self.write_order().map(|()| path)
    }

    /// Makes a pack in this folder, with copies of these files in this order.
    pub fn add_pack(&self, contents: &Contents, files: &[PathBuf]) -> Result<Self, FileError> {
        let path = self.free_path(&contents.heading.credits(), "");
        fs::create_dir(&path).map_err(|error| FileError::io(&path, &error))?;
        let mut pack = Self {
            contents: contents.clone(),
            ..Self::read(&path)?
        };
        for file in files {
            let copy = pack.free_path_like(file);
            replace_file(&copy, read_at_most(file, LARGEST_MAZE)?)?;
            pack.files.push(copy);
        }
        pack.write_order().map(|()| pack)
    }

    /// Gives this pack another title, and its folder another name.
    pub fn rename_pack(mut self, credits: &Credits) -> Result<PathBuf, FileError> {
        self.contents.heading.set_credits(credits);
        self.write_order()?;
        let parent = Self::holding(&self.path)?;
        if self.path == parent.path.join(name_for(credits, 1, "")) {
            return Ok(self.path);
        }
        let path = parent.free_path(credits, "");
        fs::rename(&self.path, &path).map_err(|error| FileError::io(&self.path, &error))?;
        Ok(path)
    }

    fn place_of(&self, file: &Path) -> Result<usize, FileError> {
        let place = self.files.iter().position(|own| own == file);
        place.ok_or_else(|| FileError::new(file, None, tr!("the file is gone")))
    }

    fn write_order(&mut self) -> Result<(), FileError> {
        self.contents
            .set_order(self.files.iter().map(|file| listed_name(file)));
        replace_file(
            &self.path.join(Contents::FILE_NAME),
            self.contents.to_string(),
        )
    }

    /// Its own name, unless that is taken here or would hide it.
    fn free_path_like(&self, file: &Path) -> PathBuf {
        let same = self.path.join(file.file_name().unwrap_or_default());
        if is_level(file) && is_free(&same) {
            return same;
        }
        self.free_path(
            &Credits::new(&crate::text::file_stem(file), ""),
            &ending_of(file),
        )
    }

    fn free_path(&self, credits: &Credits, ending: &str) -> PathBuf {
        let mut paths = (1..).map(|number| self.path.join(name_for(credits, number, ending)));
        paths
            .find(|path| is_free(path))
            .expect("the numbers never end")
    }
}

fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err() && !path.ends_with(Contents::FILE_NAME)
}

fn ending_of(file: &Path) -> String {
    Format::of_file(file)
        .map_or("txt", Format::extension)
        .into()
}

fn with_credits(file: &Path, credits: &Credits) -> Result<String, FileError> {
    Ok(credits.put_into(&decode(&read_at_most(file, LARGEST_MAZE)?)))
}

/// A name that any disk takes, even a memory stick. It has no ending yet.
pub(crate) fn file_name_for(title: &str) -> String {
    let allowed = title.chars().filter(|&c| !"/\\:*?\"<>|\t".contains(c));
    match String::from_iter(allowed.take(LONGEST_NAME)).trim_matches(['.', ' ']) {
        "" => tr!("Untitled").into(),
        name => name.into(),
    }
}

fn name_for(credits: &Credits, number: usize, ending: &str) -> String {
    let mut name = file_name_for(credits.title().unwrap_or(""));
    if number > 1 {
        name += &format!(" {number}");
    }
    if !ending.is_empty() {
        name += &format!(".{ending}");
    }
    name
}
