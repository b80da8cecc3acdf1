//! Themes: choosing, loading, checking and watching them, and the tools for their authors.

mod choice;
mod chooser;
mod colours;
mod copy;
mod images;
mod layers;
mod live;
mod location;
mod mentions;
mod rules;
mod sources;
#[cfg(test)]
mod tests;
mod trial;

use choice::SystemStyle;
pub(super) use choice::Theme;
pub(super) use chooser::ThemeChooser;
pub(super) use copy::copy_to_user_folder;
use layers::ThemeLayers;
pub(super) use layers::lacks_svg;
pub(super) use live::{LiveTheme, system_style};
use sources::ThemeSources;
pub(super) use trial::next_frame;

use crate::store::FileError;

/// Every mistake in a theme, in light and dark style. It needs no display.
pub(super) fn check(theme: &Theme) -> Vec<FileError> {
    let mut layers =
        ThemeLayers::load_checked(&layers::sheets_of(theme, SystemStyle::default(), true));
    layers.add_mistakes(layers::damaged_images(layers.sources.images_to_decode()));
    // What `dark.css` replaces is still there in the light style.
    let light = ThemeSources::scan(&layers::sheets_of(theme, SystemStyle::default(), false));
    layers.add_mistakes(light.colours.excess().into_iter().collect());
    layers.mistakes
}
