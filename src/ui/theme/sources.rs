//! The files that make up a theme, and the mistakes in how they refer to each other.

use gio::prelude::*;

use super::colours::NamedColours;
use super::location::SheetLocation;
use super::mentions::{Mention, mentions};
use crate::store::FileError;
use crate::text::{excerpt, printable, tr};

const LARGEST_SHEET: i64 = 1 << 20;
/// GTK reads a file again each time that it is imported, so a few files can make endless work.
const MOST_IMPORTS: usize = 200;

#[derive(Default)]
pub(super) struct ThemeSources {
    /// Every style sheet that is asked for, whether or not it is there.
    pub sheets: Vec<gio::File>,
    /// Every image likewise, with the first line that asks for it.
    pub images: Vec<(gio::File, SheetLocation)>,
    pub colours: NamedColours,
    pub mistakes: Vec<FileError>,
    /// Whether there is a mistake that GTK must not be left to meet.
    pub is_unloadable: bool,
}

impl ThemeSources {
    pub fn scan(sheets: &[gio::File]) -> Self {
        let mut sources = Self::default();
        for file in sheets {
            let location = SheetLocation {
                file: file.clone(),
                line: None,
            };
            sources.add_sheet(file, &location, &[]);
        }
        sources
    }

    pub fn files(&self) -> impl Iterator<Item = &gio::File> {
        self.sheets
            .iter()
            .chain(self.images.iter().map(|(image, _)| image))
    }

    fn add_sheet(
        &mut self,
        file: &gio::File,
        imported_at: &SheetLocation,
        importers: &[&gio::File],
    ) {
        if self.sheets.len() > MOST_IMPORTS {
            return;
        }
        self.sheets.push(file.clone());
        let read = if self.sheets.len() > MOST_IMPORTS {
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
        for (line, mention) in mentions(&css) {
            let location = SheetLocation {
                file: file.clone(),
                line: Some(line),
            };
            match mention {
                Mention::Import(url) => {
                    if let Some(imported) = self.resolve(&url, &location) {
                        self.add_sheet(&imported, &location, &[importers, &[file]].concat());
                    }
                }
                Mention::Image(url) if url.starts_with("data:") => {}
                Mention::Image(url) => self.add_image(&url, location),
                Mention::DefinesColour(name) => self.colours.define(name),
                Mention::UsesColour { name, within } => {
                    self.colours.add_use(name, within, location)
                }
                Mention::TooDeep => {
                    return self.add_fatal_mistake(
                        location.mistake(tr!("the brackets are nested too deeply")),
                    );
                }
            }
        }
    }

    fn add_image(&mut self, url: &str, location: SheetLocation) {
        let Some(image) = self.resolve(url, &location) else {
            return;
        };
        if self.images.iter().any(|(known, _)| known.equal(&image)) {
            return;
        }
        match image.query_file_type(gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE) {
            gio::FileType::Regular => {}
            gio::FileType::Unknown | gio::FileType::SymbolicLink => {
                self.mistakes.push(
                    location.mistake(tr!("the image “{url}” is missing", url = excerpt(url))),
                );
            }
            _ => self.add_fatal_mistake(
                location.mistake(tr!("the image “{url}” is not a file", url = excerpt(url))),
            ),
        }
        self.images.push((image, location));
    }

    /// As GTK resolves it, except that a theme may not reach for the network.
    fn resolve(&mut self, url: &str, location: &SheetLocation) -> Option<gio::File> {
        match glib::Uri::peek_scheme(url).as_deref() {
            None => Some(location.file.parent()?.resolve_relative_path(url)),
            Some("file" | "resource") => Some(gio::File::for_uri(url)),
            Some(_) => {
                self.add_fatal_mistake(
                    location.mistake(tr!("only files on this computer can be used")),
                );
                None
            }
        }
    }

    /// Notes a mistake that keeps the theme from being given to GTK.
    fn add_fatal_mistake(&mut self, mistake: FileError) {
        self.mistakes.push(mistake);
        self.is_unloadable = true;
    }
}

/// A cause that lies in another file than the one being blamed.
pub(super) fn prefix_file_name(file: &gio::File, cause: &str) -> String {
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    tr!("{file}: {cause}", file = name, cause)
}

fn read_sheet(file: &gio::File) -> Result<String, String> {
    let (flags, no_cancel) = (gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE);
    let info = file
        .query_info("standard::type,standard::size", flags, no_cancel)
        .ok();
    let info = info.filter(|info| info.file_type() == gio::FileType::Regular);
    if info.ok_or(tr!("there is no such file"))?.size() > LARGEST_SHEET {
        return Err(tr!(
            "the file is over the limit of {size} MiB",
            size = LARGEST_SHEET >> 20
        ));
    }
    let (bytes, _) = file
        .load_contents(no_cancel)
        .map_err(|error| printable(error.message()))?;
    match std::str::from_utf8(&bytes) {
        // GTK would silently take the mark for a part of the first selector.
        Ok(css) if css.starts_with('\u{feff}') => {
            Err(tr!("GTK cannot read a byte-order mark; save the file as UTF-8 without one").into())
        }
        Ok(css) if !css.contains('\0') => Ok(css.to_owned()),
        _ => Err(tr!("GTK reads only UTF-8 text; save the file as UTF-8").into()),
    }
}
