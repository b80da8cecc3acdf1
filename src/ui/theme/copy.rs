//! Copying a theme into the user's folder, to be changed there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gio::prelude::*;

use super::choice::{STYLE_SHEET, SystemStyle, Theme};
use super::layers::sheets_of;
use super::sources::Sources;
use crate::store::{FileError, places, unused_name};

/// Makes a new folder, and gives the path of the style sheet in it.
pub(super) fn copy_to_user_folder(
    theme: &Theme,
    system: SystemStyle,
) -> Result<PathBuf, FileError> {
    let theme = if *theme == Theme::Automatic {
        &system.theme()
    } else {
        theme
    };
    let name = format!("my-{}", theme.short_name().trim_start_matches("my-"));
    let folder = unused_name(&places::themes().join(name));
    let sources = Sources::of(&sheets_of(theme, system, true));
    copy(&sources, &folder).map_err(|error| FileError::io(&folder, &error))?;
    Ok(folder.join(STYLE_SHEET))
}

fn copy(sources: &Sources, folder: &Path) -> io::Result<()> {
    let sheet = &sources.sheets[0];
    // Starting from a folder above them all keeps every `../` in the theme true.
    let is_ours = |file: &&gio::File| match sheet.has_uri_scheme("resource") {
        // What a built-in theme takes from another stays where it is.
        true => sheet
            .parent()
            .is_some_and(|folder| file.has_prefix(&folder)),
        false => file.is_native(),
    };
    let ours = || sources.files().filter(is_ours);
    let mut ancestors = std::iter::successors(sheet.parent(), gio::File::parent);
    let root = ancestors.find(|root| ours().all(|file| file.has_prefix(root)));
    let root = root.ok_or(io::ErrorKind::NotFound)?;

    fs::create_dir_all(places::themes())?;
    fs::create_dir(folder)?;
    let has_namesake =
        ours().any(|file| !file.equal(sheet) && file.equal(&root.child(STYLE_SHEET)));
    // The main sheet takes the usual name if it can. If not, a new one imports it.
    let is_renamed = sheet.has_parent(Some(&root)) && !has_namesake;
    let place = |file: &gio::File| {
        let relative = root.relative_path(file).unwrap_or_default();
        match is_renamed {
            true if file.equal(sheet) => STYLE_SHEET.into(),
            true => relative,
            false => Path::new("theme").join(relative),
        }
    };
    let (flags, never) = (gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE);
    for file in ours().filter(|file| file.query_file_type(flags, never) == gio::FileType::Regular) {
        let (content, _) = file.load_contents(never).map_err(io::Error::other)?;
        let copy = folder.join(place(file));
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, content)?;
    }
    if !is_renamed {
        let mut import = String::from("@import ");
        cssparser::serialize_string(&place(sheet).to_string_lossy(), &mut import)
            .map_err(io::Error::other)?;
        fs::write(folder.join(STYLE_SHEET), import + ";\n")?;
    }
    Ok(())
}
