//! The files that make up a theme, and the mistakes in how they refer to each other.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use gio::prelude::*;

use super::colours::NamedColours;
use super::files::{read_sheet, resolve, sheets_of};
use super::images;
use super::limits::RuleTally;
use super::location::SheetLocation;
use super::mentions::{Mention, mentions};
use crate::store::FileError;
use crate::text::{excerpt, printable, tr};
use crate::ui::theme::Theme;

/// `@import "theme:night"` lays a theme on another.
pub(in crate::ui::theme) const BASE_SCHEME: &str = "theme:";

const LARGEST_THEME: usize = 4 << 20;
/// GTK reads a file again each time that it is imported, so a few files can make endless work.
const MOST_IMPORTS: usize = 200;
const MOST_IMAGES: usize = 1000;
/// GTK decodes an image again for each `url()` that names it.
const MOST_MEGAPIXELS: u64 = 128;

#[derive(Default)]
pub(in crate::ui::theme) struct ThemeSources {
    /// Every style sheet that is asked for, whether or not it is there.
    pub sheets: Vec<gio::File>,
    /// Every image likewise, with the first line that asks for it.
    pub images: Vec<(gio::File, SheetLocation)>,
    /// The `style.css` and `dark.css` of each user's theme that this one lies on, lowest first, and
    /// then its own.
    pub own_sheets: Vec<gio::File>,
    /// The built-in theme that is asked for beneath them all.
    pub base: Option<Theme>,
    pub colours: NamedColours,
    pub mistakes: Vec<FileError>,
    /// Whether there is a mistake that GTK must not be left to meet.
    pub is_unloadable: bool,
    /// In pixels.
    pub largest_image: u64,
    /// The theme as a whole is too large, so the rest of it is not read.
    is_over_limit: bool,
    /// The files of a base that is asked for by its name or its whole path.
    borrowed: HashSet<glib::GString>,
    base_lines: HashSet<(PathBuf, Option<usize>)>,
    with_dark: bool,
    texts: HashMap<glib::GString, String>,
    rules: RuleTally,
    bytes: usize,
    pixels: u64,
    pixels_by_address: HashMap<glib::GString, u64>,
}

impl ThemeSources {
    /// `sheet` is the main one. `with_dark` adds each theme's `dark.css`.
    pub fn scan(sheet: &gio::File, with_dark: bool) -> Self {
        let mut sources = Self {
            with_dark,
            ..Self::default()
        };
        sources.add_theme(sheet, None, &[]);
        if let Some(excess) = sources.colours.excess() {
            sources.add_fatal_mistake(excess);
        }
        // A colour may be defined in the part that was not read.
        if !sources.is_over_limit {
            sources.mistakes.extend(sources.colours.mistakes());
        }
        sources
    }

    /// A theme that is not even read. Its style sheet is still watched.
    pub fn refused(sheet: &gio::File, cause: &str) -> Self {
        let mut sources = Self::default();
        sources.sheets.push(sheet.clone());
        sources.add_fatal_mistake(SheetLocation::whole(sheet).mistake(cause));
        sources
    }

    /// None if the theme is refused, which may be for their size.
    pub fn images_to_decode(&self) -> &[(gio::File, SheetLocation)] {
        if self.is_unloadable {
            &[]
        } else {
            &self.images
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &gio::File> {
        self.sheets
            .iter()
            .chain(self.images.iter().map(|(image, _)| image))
    }

    /// GTK knows no `theme:`, and takes such a line for a mistake.
    pub fn asks_for_base_at(&self, mistake: &FileError) -> bool {
        self.base_lines
            .contains(&(mistake.path.clone(), mistake.line))
    }

    /// Those that a copy must take with it.
    pub fn own_files(&self) -> impl Iterator<Item = &gio::File> {
        self.files()
            .filter(|file| !self.borrowed.contains(&file.uri()))
    }

    /// None for an image that is missing, or is not a file.
    pub fn pixels_in(&self, address: &str) -> Option<u64> {
        self.pixels_by_address
            .get(address)
            .copied()
            .filter(|&pixels| pixels > 0)
    }

    /// Empty for a file that was not read.
    pub fn text_of(&self, sheet: &gio::File) -> &str {
        self.texts.get(&sheet.uri()).map_or("", String::as_str)
    }

    fn add_theme(
        &mut self,
        sheet: &gio::File,
        imported_at: Option<&SheetLocation>,
        importers: &[&gio::File],
    ) {
        let sheets = sheets_of(sheet, self.with_dark);
        for file in &sheets {
            let whole = SheetLocation::whole(file);
            self.add_sheet(file, imported_at.unwrap_or(&whole), importers);
        }
        self.own_sheets.extend(sheets);
    }

    fn add_base(&mut self, name: &str, location: SheetLocation, importers: &[&gio::File]) {
        let folder = location.file.parent().and_then(|folder| folder.path());
        let folder = folder.unwrap_or_default();
        // The user's own theme for paper lies on the built-in one, whose name it has taken.
        let is_for_paper = name == Theme::Print.name() && folder.ends_with(name);
        let found = if is_for_paper {
            Ok(Theme::Print)
        } else {
            Theme::find_from(&folder, name)
        };
        match found {
            Ok(Theme::File(sheet)) => {
                let own = HashSet::<_>::from_iter(self.files().map(gio::File::uri));
                self.add_theme(&gio::File::for_path(&sheet), Some(&location), importers);
                if name.starts_with('/') || !sheet.starts_with(folder.join(name)) {
                    let all = HashSet::from_iter(self.files().map(gio::File::uri));
                    self.borrowed.extend(&all - &own);
                }
            }
            Ok(built_in) => {
                for theme in built_in.with_bases() {
                    self.colours.inherit_from(&theme);
                }
                self.base = Some(built_in);
            }
            Err(unknown) => self.mistakes.push(location.mistake(unknown)),
        }
        self.base_lines.insert((location.path(), location.line));
    }

    fn add_sheet(
        &mut self,
        file: &gio::File,
        imported_at: &SheetLocation,
        importers: &[&gio::File],
    ) {
        if self.is_over_limit {
            return;
        }
        self.sheets.push(file.clone());
        let read = if self.sheets.len() > MOST_IMPORTS {
            self.is_over_limit = true;
            Err(tr!(
                "the theme is over the limit of {count} imports",
                count = MOST_IMPORTS
            ))
        } else if importers.iter().any(|importer| importer.equal(file)) {
            Err(tr!("the file imports itself").into())
        } else {
            read_sheet(file)
        };
        let css = match read {
            Ok(css) => css,
            Err(cause) if importers.is_empty() => {
                return self.add_fatal_mistake(imported_at.mistake(cause));
            }
            Err(cause) => {
                return self.add_fatal_mistake(imported_at.mistake(prefix_file_name(file, &cause)));
            }
        };
        self.bytes += css.len();
        if self.bytes > LARGEST_THEME {
            return self.add_excess(imported_at.mistake(tr!(
                "the theme is over the limit of {size} MiB of CSS",
                size = LARGEST_THEME >> 20
            )));
        }
        let at_line = |line| SheetLocation::at(file, line);
        let importers = &[importers, &[file]].concat();
        for (line, mention) in mentions(&css) {
            let location = at_line(line);
            match mention {
                Mention::Import(url) => {
                    if let Some(name) = url.strip_prefix(BASE_SCHEME) {
                        self.add_base(name, location, importers);
                    } else if let Some(imported) = self.resolve(&url, &location) {
                        self.add_sheet(&imported, &location, importers);
                    }
                }
                Mention::Image(url) if url.starts_with("data:") => {
                    match images::pixels_in_data_url(&url) {
                        Ok(pixels) => self.add_pixels(pixels, &location),
                        Err(cause) => self.add_fatal_mistake(location.mistake(cause)),
                    }
                }
                Mention::Image(url) => self.add_image(&url, location),
                Mention::DefinesColour(name) => self.colours.define(name, location),
                Mention::UsesColour { name, within } => {
                    self.colours.add_use(name, within, location)
                }
                Mention::TooDeep => {
                    return self.add_fatal_mistake(
                        location.mistake(tr!("the brackets are nested too deeply")),
                    );
                }
            }
            if self.is_over_limit {
                return;
            }
        }
        if let Err(excess) = self.rules.add_sheet(&css) {
            self.add_excess(at_line(excess.line).mistake(excess.cause));
        }
        self.texts.insert(file.uri(), css);
    }

    fn add_image(&mut self, url: &str, location: SheetLocation) {
        let Some(image) = self.resolve(url, &location) else {
            return;
        };
        if let Some(&pixels) = self.pixels_by_address.get(&image.uri()) {
            return self.add_pixels(pixels, &location);
        }
        if self.images.len() == MOST_IMAGES {
            return self.add_excess(location.mistake(tr!(
                "the theme is over the limit of {count} images",
                count = MOST_IMAGES
            )));
        }
        let pixels = self.measure_image(&image, url, &location);
        self.add_pixels(pixels, &location);
        self.pixels_by_address.insert(image.uri(), pixels);
        self.images.push((image, location));
    }

    /// Its pixels, or 0 if there is a mistake.
    fn measure_image(&mut self, image: &gio::File, url: &str, location: &SheetLocation) -> u64 {
        match image.query_file_type(gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE) {
            gio::FileType::Regular => match images::pixels_in_file(image) {
                Ok(pixels) => return pixels,
                Err(cause) => {
                    self.add_fatal_mistake(location.mistake(prefix_file_name(image, &cause)))
                }
            },
            gio::FileType::Unknown | gio::FileType::SymbolicLink => {
                self.mistakes.push(
                    location.mistake(tr!("the image “{url}” is missing", url = excerpt(url))),
                );
                // GTK leaves out a missing file, but aborts at a missing resource.
                self.is_unloadable |= image.has_uri_scheme("resource");
            }
            _ => self.add_fatal_mistake(
                location.mistake(tr!("the image “{url}” is not a file", url = excerpt(url))),
            ),
        }
        0
    }

    fn add_pixels(&mut self, pixels: u64, location: &SheetLocation) {
        self.pixels += pixels;
        self.largest_image = self.largest_image.max(pixels);
        if self.pixels > MOST_MEGAPIXELS * 1_000_000 {
            self.add_excess(location.mistake(tr!(
                "the theme’s images are over the limit of {count} megapixels",
                count = MOST_MEGAPIXELS
            )));
        }
    }

    fn resolve(&mut self, url: &str, location: &SheetLocation) -> Option<gio::File> {
        let file = resolve(url, &location.file);
        if file.is_none() {
            self.add_fatal_mistake(
                location.mistake(tr!("only files on this computer can be used")),
            );
        }
        file
    }

    /// Notes a mistake that keeps the theme from being given to GTK.
    fn add_fatal_mistake(&mut self, mistake: FileError) {
        self.mistakes.push(mistake);
        self.is_unloadable = true;
    }

    fn add_excess(&mut self, mistake: FileError) {
        self.add_fatal_mistake(mistake);
        self.is_over_limit = true;
    }
}

/// A cause that lies in another file than the one being blamed.
pub(in crate::ui::theme) fn prefix_file_name(file: &gio::File, cause: &str) -> String {
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    tr!("{file}: {cause}", file = name, cause)
}
