//! Themes: choosing, loading, checking and watching them, and the tools for their authors.

mod choice;
mod chooser;
mod colours;
mod copy;
mod layers;
mod live;
mod location;
mod mentions;
mod sources;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use choice::SystemStyle;
pub(super) use choice::Theme;
pub(super) use chooser::ThemeChooser;
use layers::ThemeLayers;
pub(super) use layers::lacks_svg;
pub(super) use live::LiveTheme;

use crate::store::FileError;

/// Every mistake in a theme, in light and dark style. It needs no display.
pub(super) fn check(theme: &Theme) -> Vec<FileError> {
    let mut layers =
        ThemeLayers::load_checked(&layers::sheets_of(theme, SystemStyle::default(), true));
    layers.add_mistakes(layers::damaged_images(&layers.sources.images));
    layers.mistakes
}

/// Copies a theme with its art into a new folder of the user's, and gives its style sheet.
pub(super) fn customise(theme: &Theme) -> Result<PathBuf, FileError> {
    copy::copy_to_user_folder(theme, live::system_style())
}
