//! A theme, read and parsed into the style sheets that lie on top of the default one.
//!
//! GTK always parses a user's files as they are written, so that mistakes keep their line numbers.
//! A sheet with nothing to narrow is shown from that same parse.
//!
//! The built-in themes are compiled in twice. The window shows the copy whose art `build.rs` has
//! turned into PNG. The SVG originals are what *Copy Whole Theme* copies and other themes import.

use gtk::gdk;
use gtk::prelude::*;

use super::choice::{SystemStyle, Theme};
use super::fitting::{self, Beneath};
use super::reading::{Sheet, SheetLocation, ThemeSources, prefix_file_name, sheets_of};
use super::{advice, provider, trial};
use crate::store::FileError;
use crate::text::tr;

/// A theme that defines this colour has chosen its own scheme, whatever the system's.
pub(super) const WINDOW_COLOUR: &str = "window_bg_color";

#[derive(Default)]
pub(super) struct ThemeLayers {
    /// Lowest first.
    pub providers: Vec<gtk::CssProvider>,
    pub sources: ThemeSources,
    pub mistakes: Vec<FileError>,
    /// Likely slips, which do not keep the theme from being shown.
    pub warnings: Vec<FileError>,
}

/// One style sheet of a user's, as Feria reads it and as GTK does.
struct Parsed {
    sheet: Sheet,
    provider: gtk::CssProvider,
    is_fitted: bool,
}

impl Parsed {
    fn split_off_own_rules(&mut self, file: &gio::File, system: SystemStyle) -> Option<Self> {
        let [copy, own] = fitting::split_old_copy(&self.sheet, file)?;
        let provider = |sheet| provider::from_css(&fitting::as_written(sheet), system);
        (self.provider, self.sheet) = (provider(&copy), copy.clone());
        Some(Self {
            provider: provider(&own),
            sheet: own,
            is_fitted: true,
        })
    }
}

pub(super) fn default_layer() -> gtk::CssProvider {
    provider::built_in(&rasterised(&Theme::Day.style_sheet(SystemStyle::default())))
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
            Some(base) => base,
            None if sources.colours.defines(WINDOW_COLOUR) => &Theme::Day,
            None => &Theme::Automatic,
        });
        let mut layers = Self {
            providers: built_in_providers(&base, system),
            mistakes: std::mem::take(&mut sources.mistakes),
            sources,
            warnings: Vec::new(),
        };
        if !layers.sources.is_unloadable {
            let mut themes = Vec::new();
            for files in layers.sources.themes.clone() {
                let mut theme = Vec::from_iter(files.iter().map(|file| layers.parse(file, system)));
                let own_rules = theme[0].split_off_own_rules(&files[0], system);
                themes.push(theme);
                themes.extend(own_rules.map(|own| vec![own]));
            }
            let sheets = Vec::from_iter(themes.iter().flatten().map(|parsed| &parsed.sheet));
            layers.warnings = advice::slips(&sheets, &layers.sources);
            let colours = fitting::dark_window_colours(&sheets);
            layers
                .providers
                .extend(colours.map(|css| provider::from_css(css, system)));
            layers.lay(themes, Beneath::of(&base), system);
        }
        layers.add_mistakes(Vec::new());
        layers
    }

    fn parse(&mut self, file: &gio::File, system: SystemStyle) -> Parsed {
        let sheet = Sheet::read(file, &self.sources);
        let (provider, mut mistakes) = provider::from_file(file, system);
        mistakes.retain(|mistake| !self.sources.asks_for_base_at(mistake));
        self.mistakes.extend(advice::explained(mistakes, &sheet));
        Parsed {
            sheet,
            provider,
            is_fitted: !self.sources.text_of(file).contains(fitting::AS_WRITTEN),
        }
    }

    /// All the underlays of a theme go beneath all its sheets, or that of `dark.css` would clear
    /// the pictures of `style.css`.
    fn lay(&mut self, themes: Vec<Vec<Parsed>>, mut beneath: Beneath, system: SystemStyle) {
        let provider_of = |css: &String| provider::from_css(css, system);
        let mut is_lowest = true;
        for theme in themes {
            let mut own = Vec::new();
            for parsed in theme {
                if !parsed.is_fitted {
                    own.push(parsed.provider);
                    continue;
                }
                let fitted = fitting::fit(&parsed.sheet, beneath, is_lowest);
                self.providers
                    .extend(fitted.underlay.as_ref().map(provider_of));
                own.push(
                    fitted
                        .replacement
                        .as_ref()
                        .map_or(parsed.provider, provider_of),
                );
                (beneath, is_lowest) = (fitted.leaves, false);
            }
            self.providers.extend(own);
        }
    }

    /// In reading order, and one for a line: the rest of a line's mistakes follow from its first.
    pub fn add_mistakes(&mut self, more: Vec<FileError>) {
        self.mistakes.extend(more);
        self.mistakes
            .sort_by_cached_key(|mistake| (mistake.path.clone(), mistake.line));
        self.mistakes
            .dedup_by_key(|mistake| (mistake.path.clone(), mistake.line));
    }
}

/// The day theme is always there, so it needs none.
fn built_in_providers(theme: &Theme, system: SystemStyle) -> Vec<gtk::CssProvider> {
    if *theme == Theme::Day {
        return Vec::new();
    }
    let sheets = sheets_of(&theme.style_sheet(system), system.dark);
    sheets
        .iter()
        .map(|sheet| provider::built_in(&rasterised(sheet)))
        .collect()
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
