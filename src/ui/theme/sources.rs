//! The files that make up a theme, and the mistakes in how they refer to each other.

use std::fmt::Display;
use std::path::PathBuf;

use gio::prelude::*;

use super::colours::Colours;
use super::mentions::{Mention, mentions};
use crate::store::FileError;
use crate::text::{excerpt, printable, tr};

const LARGEST_SHEET: i64 = 1 << 20;
/// GTK reads a file again each time that it is imported, so a few files can make endless work.
const MOST_IMPORTS: usize = 200;

/// A line of a style sheet, or a whole file.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub file: gio::File,
    pub line: Option<usize>,
}

impl Place {
    pub fn mistake(&self, cause: impl Display) -> FileError {
        let path = self
            .file
            .path()
            .unwrap_or_else(|| PathBuf::from(self.file.uri()));
        FileError::new(&path, self.line, cause)
    }
}

#[derive(Default)]
pub(super) struct Sources {
    /// Every style sheet that is asked for, whether or not it is there.
    pub sheets: Vec<gio::File>,
    /// Every image likewise, with the first line that asks for it.
    pub images: Vec<(gio::File, Place)>,
    pub colours: Colours,
    pub mistakes: Vec<FileError>,
    /// Whether there is a mistake that GTK must not be left to meet.
    pub is_unloadable: bool,
}

impl Sources {
    pub fn of(sheets: &[gio::File]) -> Self {
        let mut sources = Self::default();
        for file in sheets {
            let place = Place {
                file: file.clone(),
                line: None,
            };
            sources.add_sheet(file, &place, &[]);
        }
        sources
    }

    pub fn files(&self) -> impl Iterator<Item = &gio::File> {
        self.sheets
            .iter()
            .chain(self.images.iter().map(|(image, _)| image))
    }

    fn add_sheet(&mut self, file: &gio::File, asked: &Place, importers: &[&gio::File]) {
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
            Err(cause) if importers.is_empty() => return self.refuse(asked.mistake(cause)),
            Err(cause) => return self.refuse(asked.mistake(about(file, &cause))),
        };
        for (line, mention) in mentions(&css) {
            let place = Place {
                file: file.clone(),
                line: Some(line),
            };
            match mention {
                Mention::Import(url) => {
                    if let Some(imported) = self.resolve(&url, &place) {
                        self.add_sheet(&imported, &place, &[importers, &[file]].concat());
                    }
                }
                Mention::Image(url) if url.starts_with("data:") => {}
                Mention::Image(url) => self.add_image(&url, place),
                Mention::DefinesColour(name) => self.colours.define(name),
                Mention::UsesColour { name, within } => self.colours.note_use(name, within, place),
                Mention::TooDeep => {
                    return self.refuse(place.mistake(tr!("the brackets are nested too deeply")));
                }
            }
        }
    }

    fn add_image(&mut self, url: &str, place: Place) {
        let Some(image) = self.resolve(url, &place) else {
            return;
        };
        if self.images.iter().any(|(known, _)| known.equal(&image)) {
            return;
        }
        match image.query_file_type(gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE) {
            gio::FileType::Regular => {}
            gio::FileType::Unknown | gio::FileType::SymbolicLink => {
                self.mistakes
                    .push(place.mistake(tr!("the image “{url}” is missing", url = excerpt(url))));
            }
            _ => self
                .refuse(place.mistake(tr!("the image “{url}” is not a file", url = excerpt(url)))),
        }
        self.images.push((image, place));
    }

    /// As GTK resolves it, except that a theme may not reach for the network.
    fn resolve(&mut self, url: &str, place: &Place) -> Option<gio::File> {
        match glib::Uri::peek_scheme(url).as_deref() {
            None => Some(place.file.parent()?.resolve_relative_path(url)),
            Some("file" | "resource") => Some(gio::File::for_uri(url)),
            Some(_) => {
                self.refuse(place.mistake(tr!("only files on this computer can be used")));
                None
            }
        }
    }

    fn refuse(&mut self, mistake: FileError) {
        self.mistakes.push(mistake);
        self.is_unloadable = true;
    }
}

/// A cause that lies in another file than the one being blamed.
pub(super) fn about(file: &gio::File, cause: &str) -> String {
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    tr!("{file}: {cause}", file = name, cause)
}

fn read_sheet(file: &gio::File) -> Result<String, String> {
    let (flags, never) = (gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE);
    let info = file
        .query_info("standard::type,standard::size", flags, never)
        .ok();
    let info = info.filter(|info| info.file_type() == gio::FileType::Regular);
    if info.ok_or(tr!("there is no such file"))?.size() > LARGEST_SHEET {
        return Err(tr!(
            "the file is over the limit of {size} MiB",
            size = LARGEST_SHEET >> 20
        ));
    }
    let (bytes, _) = file
        .load_contents(never)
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
