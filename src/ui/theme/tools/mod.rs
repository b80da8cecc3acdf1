//! What people choose, make and look into themes with.

mod chooser;
mod copy;
mod inspector;
mod offer;
mod selector_of;
mod starter;

pub(in crate::ui) use chooser::ThemeChooser;
pub(in crate::ui) use copy::NewTheme;
pub(in crate::ui) use inspector::Inspector;
pub(in crate::ui) use offer::ThemeOffer;
