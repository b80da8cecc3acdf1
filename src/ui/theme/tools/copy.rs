//! Making a new theme in the user's folder, from one that is there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gio::prelude::*;

use super::starter::starter;
use crate::store::{FileError, make_folder, places, unused_name};
use crate::ui::theme::choice::{STYLE_SHEET, SystemStyle, Theme};
use crate::ui::theme::reading::{BASE_SCHEME, ThemeSources, quoted};

/// What a new theme in the user's folder is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum NewTheme {
    /// One short file that lies on the theme.
    OnTop,
    /// Every file of the theme, to be changed.
    FullCopy,
    /// Every file, under the theme's own name.
    Kept,
}

impl NewTheme {
    /// Makes it in a new folder, and overwrites nothing.
    pub fn make(self, theme: &Theme, system: SystemStyle) -> Result<Theme, FileError> {
        let theme = match theme {
            Theme::Automatic if self == Self::FullCopy => &system.theme(),
            _ => theme,
        };
        let wanted = places::themes().join(self.name(theme));
        let folder = create_new_folder(&wanted).map_err(|error| FileError::io(&wanted, &error))?;
        if let Err(error) = self.fill(&folder, theme, system) {
            let _ = fs::remove_dir_all(&folder);
            return Err(FileError::io(&folder, &error));
        }
        Ok(Theme::at(&folder))
    }

    fn name(self, theme: &Theme) -> String {
        let name = theme.short_name();
        let is_built_in = Theme::BUILT_IN.iter().any(|each| each.name() == name);
        match theme {
            Theme::Automatic => "my-theme".into(),
            _ if self == Self::Kept && !is_built_in && !name.trim_matches('.').is_empty() => name,
            _ => format!("my-{}", name.trim_start_matches("my-")),
        }
    }

    fn fill(self, folder: &Path, theme: &Theme, system: SystemStyle) -> io::Result<()> {
        let sources = || ThemeSources::scan(&theme.style_sheet(system), true);
        let base = match (self, theme) {
            (Self::OnTop, _) => theme.name(),
            (_, Theme::File(_)) => return copy_files(&sources(), folder),
            _ => {
                copy_files(&sources(), &folder.join(theme.name()))?;
                format!("{}/{STYLE_SHEET}", theme.name())
            }
        };
        fs::write(folder.join(STYLE_SHEET), starter(&base))
    }
}

/// Copies run side by side, so a name is only ours once its folder is made.
fn create_new_folder(wanted: &Path) -> io::Result<PathBuf> {
    make_folder(wanted.parent().unwrap_or(wanted))?;
    loop {
        let folder = unused_name(wanted);
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|()| folder),
        }
    }
}

fn copy_files(sources: &ThemeSources, folder: &Path) -> io::Result<()> {
    let sheet = &sources.sheets[0];
    // What a user's theme takes from a built-in one stays where it is.
    let is_copied = |file: &&gio::File| file.uri_scheme() == sheet.uri_scheme();
    let copied = || sources.own_files().filter(is_copied);
    // Starting from a folder above them all keeps every `../` in the theme true.
    let mut ancestors = std::iter::successors(sheet.parent(), gio::File::parent);
    let root = ancestors.find(|root| copied().all(|file| file.has_prefix(root)));
    let root = root.ok_or(io::ErrorKind::NotFound)?;

    let has_name_clash =
        copied().any(|file| !file.equal(sheet) && file.equal(&root.child(STYLE_SHEET)));
    // The main sheet takes the usual name if it can. If not, a new one lies on it.
    let is_renamed = sheet.has_parent(Some(&root)) && !has_name_clash;
    let destination = |file: &gio::File| {
        let relative = root.relative_path(file).unwrap_or_default();
        if !is_renamed {
            Path::new("theme").join(relative)
        } else if file.equal(sheet) {
            STYLE_SHEET.into()
        } else {
            relative
        }
    };
    let (flags, no_cancel) = (gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE);
    for file in
        copied().filter(|file| file.query_file_type(flags, no_cancel) == gio::FileType::Regular)
    {
        let (content, _) = file.load_contents(no_cancel).map_err(io::Error::other)?;
        let copy = folder.join(destination(file));
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, content)?;
    }
    if !is_renamed {
        let address = quoted(&format!("{BASE_SCHEME}{}", destination(sheet).display()));
        fs::write(folder.join(STYLE_SHEET), format!("@import {address};\n"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::thread;

    use super::*;

    #[test]
    fn copies_made_at_once_each_get_a_folder() {
        let home = tempfile::tempdir().unwrap();
        let wanted = home.path().join("themes/my-day");
        let create_many = || Vec::from_iter((0..50).map(|_| create_new_folder(&wanted).unwrap()));
        let folders: BTreeSet<PathBuf> = thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(create_many));
            let made = threads.into_iter().map(|thread| thread.join().unwrap());
            made.flatten().collect()
        });
        assert_eq!(folders.len(), 200);
        assert!(folders.contains(&wanted));
    }
}
