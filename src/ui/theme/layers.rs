//! A theme, read and parsed into the style sheets that lie on top of Plain.
//!
//! GTK is given each of a user's files as it was written. Feria reads them only to check them.
//!
//! The built-in themes are compiled in twice. The window shows the copy whose art `build.rs` has
//! turned into PNG. The SVG originals are what *Copy Whole Theme* copies and other themes import.

use gtk::gdk;
use gtk::prelude::*;

use super::choice::{SystemStyle, Theme};

use super::reading::{Sheet, SheetLocation, ThemeSources, prefix_file_name, sheets_of};
use super::{advice, provider, trial};
use crate::store::FileError;
use crate::text::tr;

#[derive(Default)]
pub(super) struct ThemeLayers {
    /// Lowest first.
    pub providers: Vec<gtk::CssProvider>,
    pub sources: ThemeSources,
    pub mistakes: Vec<FileError>,
    /// Likely slips, which do not keep the theme from being shown.
    pub warnings: Vec<FileError>,
}

pub(super) fn plain() -> gtk::CssProvider {
    provider::built_in(&rasterised(
        &Theme::Plain.style_sheet(SystemStyle::default()),
    ))
}

/// The few rules that lie above every theme.
pub(super) fn guard() -> gtk::CssProvider {
    let provider = gtk::CssProvider::new();
    provider.load_from_data(include_str!("../../../resources/guard.css"));
    provider
}

/// The copy of a built-in style sheet whose pictures the build has turned into PNG.
pub(super) fn rasterised(sheet: &gio::File) -> gio::File {
    gio::File::for_uri(&sheet.uri().replacen("/themes/", "/rasterised-themes/", 1))
}

impl ThemeLayers {
    pub fn load(theme: &Theme, system: SystemStyle) -> Self {
        let sheet = theme.style_sheet(system);
        match theme {
            Theme::File(_) if trial::has_failed(theme) => {
                let cause = tr!(
                    "Feria stopped while it was loading this theme; save the file or choose the theme to try again"
                );
                Self::from_sources(ThemeSources::refused(&sheet, cause), system)
            }
            Theme::File(_) => Self::load_checked(&sheet, system),
            // Tests check the built-in themes, so start-up need not.
            built_in => Self {
                providers: built_in_providers(&system.shown_for(built_in), system),
                ..Self::default()
            },
        }
    }

    pub fn load_checked(sheet: &gio::File, system: SystemStyle) -> Self {
        Self::from_sources(ThemeSources::scan(sheet, system.dark), system)
    }

    fn from_sources(mut sources: ThemeSources, system: SystemStyle) -> Self {
        let base = system.shown_for(match &sources.base {
            // None of its rules will apply, so Feria looks as it does with no theme.
            _ if sources.is_unloadable => &Theme::Automatic,
            Some(base) => base,
            None => &Theme::Plain,
        });
        let mut layers = Self {
            providers: built_in_providers(&base, system),
            mistakes: std::mem::take(&mut sources.mistakes),
            sources,
            warnings: Vec::new(),
        };
        if !layers.sources.is_unloadable {
            let files = layers.sources.own_sheets.clone();
            let sheets = Vec::from_iter(files.iter().map(|file| layers.parse(file, system)));
            let beneath = || Vec::from_iter(base.with_bases().iter().map(read_built_in));
            layers.warnings = advice::warnings(&sheets, &layers.sources, beneath);
        }
        layers.add_mistakes(Vec::new());
        layers
    }

    fn parse(&mut self, file: &gio::File, system: SystemStyle) -> Sheet {
        let sheet = Sheet::read(file, &self.sources);
        let (provider, mut mistakes) = provider::from_file(file, system);
        mistakes.retain(|mistake| !self.sources.asks_for_base_at(mistake));
        self.mistakes.extend(advice::explained(mistakes, &sheet));
        self.providers.push(provider);
        sheet
    }

    /// In reading order.
    pub fn add_mistakes(&mut self, more: Vec<FileError>) {
        self.mistakes.extend(more);
        self.mistakes
            .sort_by_cached_key(|mistake| (mistake.path.clone(), mistake.line));
        self.mistakes.dedup();
    }
}

/// Plain is always there, so it needs none.
fn built_in_providers(theme: &Theme, system: SystemStyle) -> Vec<gtk::CssProvider> {
    let themes = theme.with_bases().into_iter().skip(1);
    let sheets = themes.flat_map(|theme| sheets_of(&theme.style_sheet(system), system.dark));
    Vec::from_iter(sheets.map(|sheet| provider::built_in(&rasterised(&sheet))))
}

pub(super) fn read_built_in(theme: &Theme) -> Sheet {
    let file = rasterised(&theme.style_sheet(SystemStyle::default()));
    Sheet::read(&file, &ThemeSources::scan(&file, false))
}

/// Decodes each image, so call it off the main thread if there is a window.
pub(super) fn damaged_images(images: &[(gio::File, SheetLocation)]) -> Vec<FileError> {
    let is_damaged = |image: &gio::File| {
        let is_there = image.path().is_some_and(|path| path.is_file());
        is_there && gdk::Texture::from_file(image).is_err()
    };
    let damaged = images.iter().filter(|(image, _)| is_damaged(image));
    damaged
        .map(|(image, location)| {
            location.mistake(prefix_file_name(image, tr!("the image cannot be read")))
        })
        .collect()
}
