//! A theme, read and parsed into the style sheets that lie on top of the default one.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use gtk::gdk;
use gtk::prelude::*;

use super::choice::{STYLE_SHEET, SystemStyle, Theme};
use super::location::SheetLocation;
use super::sources::{ThemeSources, prefix_file_name};
use super::trial;
use crate::store::FileError;
use crate::text::{printable, tr};

/// Beside a theme's `style.css`, this one is added while the system prefers a dark style.
const DARK_SHEET: &str = "dark.css";

/// A theme that defines this colour has chosen its own scheme, whatever the system's.
pub(super) const WINDOW_COLOUR: &str = "window_bg_color";

/// Of GTK's, for one style sheet. Nobody reads further, and each takes time to tell.
const MOST_MISTAKES: usize = 1000;

/// GTK sorts selectors by recursion, and 1,000 of them overflow the usual 8 MiB. This holds all
/// that `rules` lets through, and only the part that is used takes memory.
const PARSER_STACK: usize = 192 << 20;

pub(super) struct ThemeLayers {
    /// Lowest first.
    pub providers: Vec<gtk::CssProvider>,
    pub sources: ThemeSources,
    pub mistakes: Vec<FileError>,
}

/// A theme's own style sheets, lowest first.
pub(super) fn sheets_of(theme: &Theme, system: SystemStyle, with_dark: bool) -> Vec<gio::File> {
    let sheet = theme.style_sheet(system);
    let dark =
        dark_sheet(&sheet).filter(|dark| with_dark && dark.query_exists(gio::Cancellable::NONE));
    [sheet].into_iter().chain(dark).collect()
}

pub(super) fn dark_sheet(sheet: &gio::File) -> Option<gio::File> {
    let folder = sheet.parent()?;
    sheet
        .equal(&folder.child(STYLE_SHEET))
        .then(|| folder.child(DARK_SHEET))
}

pub(super) fn default_layer() -> gtk::CssProvider {
    parse(&rasterised(&Theme::Day.style_sheet(SystemStyle::default()))).0
}

/// The copy of a built-in style sheet whose pictures the build has turned into PNG.
pub(super) fn rasterised(sheet: &gio::File) -> gio::File {
    gio::File::for_uri(&sheet.uri().replacen("/themes/", "/rasterised-themes/", 1))
}

impl ThemeLayers {
    pub fn load(theme: &Theme, system: SystemStyle) -> Self {
        let is_built_in = !matches!(theme, Theme::File(_));
        let theme = if is_built_in && system.lacks_svg {
            &Theme::Flat
        } else {
            theme
        };
        let sheets = sheets_of(theme, system, system.dark);
        let mut layers = match theme {
            Theme::File(_) if trial::has_failed(theme) => {
                let cause = tr!(
                    "Feria stopped while it was loading this theme; save the file or choose the theme to try again"
                );
                Self::parse_sources(&sheets, ThemeSources::refused(&sheets[0], cause))
            }
            Theme::File(_) => Self::load_checked(&sheets),
            _ => Self::load_unchecked(&sheets),
        };
        if !is_built_in && (system.lacks_svg || !layers.sources.colours.defines(WINDOW_COLOUR)) {
            layers
                .providers
                .splice(0..0, Self::load(&Theme::Automatic, system).providers);
        }
        layers
    }

    /// Tests check the built-in themes, so start-up need not.
    fn load_unchecked(sheets: &[gio::File]) -> Self {
        let default = Theme::Day.style_sheet(SystemStyle::default());
        let on_top = sheets.iter().filter(|sheet| !sheet.equal(&default));
        Self {
            providers: on_top.map(|sheet| parse(&rasterised(sheet)).0).collect(),
            sources: ThemeSources::default(),
            mistakes: Vec::new(),
        }
    }

    pub fn load_checked(sheets: &[gio::File]) -> Self {
        Self::parse_sources(sheets, ThemeSources::scan(sheets))
    }

    fn parse_sources(sheets: &[gio::File], mut sources: ThemeSources) -> Self {
        let mut mistakes = std::mem::take(&mut sources.mistakes);
        let mut providers = Vec::new();
        if !sources.is_unloadable {
            for sheet in sheets {
                let (provider, found) = stacker::grow(PARSER_STACK, || parse(sheet));
                providers.push(provider);
                mistakes.extend(found);
            }
        }
        let mut layers = Self {
            providers,
            sources,
            mistakes: Vec::new(),
        };
        layers.add_mistakes(mistakes);
        layers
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

/// GTK leaves out a picture that it cannot read, and says nothing.
pub(in crate::ui) fn lacks_svg() -> bool {
    const DOT: &[u8] = b"<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";
    static LACKS_SVG: LazyLock<bool> =
        LazyLock::new(|| gdk::Texture::from_bytes(&glib::Bytes::from_static(DOT)).is_err());
    *LACKS_SVG
}

fn parse(sheet: &gio::File) -> (gtk::CssProvider, Vec<FileError>) {
    // Unlike `CssProvider::new`, this works with no display.
    let provider: gtk::CssProvider = glib::Object::new();
    let mistakes = Rc::new(RefCell::new(Vec::<FileError>::new()));
    let (found, main_sheet) = (mistakes.clone(), sheet.clone());
    // GTK reports images that fail much later, and with no section.
    provider.connect_local("parsing-error", false, move |arguments| {
        let section = arguments[1].get::<gtk::CssSection>().ok()?;
        let error = arguments[2].get::<glib::Error>().ok().filter(is_mistake)?;
        let mut found = found.borrow_mut();
        if found.len() < MOST_MISTAKES {
            let location = SheetLocation {
                file: section.file().unwrap_or_else(|| main_sheet.clone()),
                line: Some(section.start_location().lines() + 1),
            };
            found.push(location.mistake(printable(error.message())));
        }
        None
    });
    provider.load_from_file(sheet);
    (provider, mistakes.take())
}

/// GTK's warnings are about deprecations and valid CSS, except the one for a missing bracket.
fn is_mistake(error: &glib::Error) -> bool {
    error.domain().as_str() != "gtk-css-parser-warning-quark"
        || error.message().starts_with("Unterminated")
}
