//! Themes: choosing, loading, checking and watching them, and the tools for their authors.

mod advice;
mod choice;

mod installed;
mod layers;
mod live;
mod provider;
mod reading;
mod report;
#[cfg(test)]
mod tests;
mod tools;
mod trial;

use choice::SystemStyle;
pub(super) use choice::Theme;
pub(super) use installed::InstalledTheme;
use layers::ThemeLayers;
pub(super) use live::{LiveTheme, system_style};
pub(super) use reading::lacks_svg;
pub(super) use report::report;
pub(super) use tools::{Inspector, NewTheme, ThemeChooser, ThemeOffer};
pub(super) use trial::next_frame;

use crate::store::FileError;

pub(super) struct Findings {
    pub mistakes: Vec<FileError>,
    pub warnings: Vec<FileError>,
}

/// All that is wrong with a theme, in light and dark style. It needs no display.
pub(super) fn check(theme: &Theme) -> Findings {
    let light = SystemStyle::default();
    let dark = SystemStyle {
        dark: true,
        ..light
    };
    let sheet = theme.style_sheet(light);
    let mut layers = ThemeLayers::load_checked(&sheet, dark);
    layers.add_mistakes(layers::damaged_images(layers.sources.images_to_decode()));
    // What `dark.css` replaces is still there in the light style.
    let without_dark = reading::ThemeSources::scan(&sheet, false);
    layers.add_mistakes(without_dark.colours.excess().into_iter().collect());
    Findings {
        mistakes: layers.mistakes,
        warnings: layers.warnings,
    }
}
