//! Copying a theme into the user's folder, to be changed there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gio::prelude::*;

use super::choice::{STYLE_SHEET, SystemStyle, Theme};
use super::layers::sheets_of;
use super::sources::ThemeSources;
use crate::store::{FileError, places, unused_name};

/// Copies a theme with its art into a new folder, and gives the path of the style sheet in it.
pub(in crate::ui) fn copy_to_user_folder(
    theme: &Theme,
    system: SystemStyle,
) -> Result<PathBuf, FileError> {
    let theme = if *theme == Theme::Automatic {
        &system.theme()
    } else {
        theme
    };
    let name = format!("my-{}", theme.short_name().trim_start_matches("my-"));
    let wanted = places::themes().join(name);
    let folder = create_new_folder(&wanted).map_err(|error| FileError::io(&wanted, &error))?;
    let sources = ThemeSources::scan(&sheets_of(theme, system, true));
    copy_files(&sources, &folder).map_err(|error| FileError::io(&folder, &error))?;
    Ok(folder.join(STYLE_SHEET))
}

/// Copies run side by side, so a name is only ours once its folder is made.
fn create_new_folder(wanted: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(wanted.parent().unwrap_or(wanted))?;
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
    let is_copied = |file: &&gio::File| {
        if sheet.has_uri_scheme("resource") {
            // What a built-in theme takes from another stays where it is.
            sheet
                .parent()
                .is_some_and(|folder| file.has_prefix(&folder))
        } else {
            file.is_native()
        }
    };
    let copied = || sources.files().filter(is_copied);
    // Starting from a folder above them all keeps every `../` in the theme true.
    let mut ancestors = std::iter::successors(sheet.parent(), gio::File::parent);
    let root = ancestors.find(|root| copied().all(|file| file.has_prefix(root)));
    let root = root.ok_or(io::ErrorKind::NotFound)?;

    let has_name_clash =
        copied().any(|file| !file.equal(sheet) && file.equal(&root.child(STYLE_SHEET)));
    // The main sheet takes the usual name if it can. If not, a new one imports it.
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
        let mut import = String::from("@import ");
        cssparser::serialize_string(&destination(sheet).to_string_lossy(), &mut import)
            .map_err(io::Error::other)?;
        fs::write(folder.join(STYLE_SHEET), import + ";\n")?;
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
