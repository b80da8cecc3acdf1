//! Making a user's style sheet do what it seems to say.
//!
//! Several things share one label, and GTK lets any rule of a theme beat every rule beneath it. So
//! a colour would hide under the built-in art, and a ground would hide the figures on it. Two
//! remedies are worked out from the rules: an [`underlay`] of CSS, and [`narrowing`].

mod dark_window;
mod hiding;
mod narrowing;
mod old_copy;
mod paint;
mod subject;
#[cfg(test)]
mod tests;
mod underlay;
mod writing;

pub(super) use dark_window::dark_window_colours;
#[cfg(test)]
pub(super) use narrowing::ALWAYS_SHOWN;
use narrowing::Narrowings;
pub(super) use old_copy::split_old_copy;
use paint::Painter;
pub(super) use underlay::Beneath;

use super::reading::Sheet;

/// A style sheet with this comment is left alone. The built-in ones have it, for their copies.
pub(super) const AS_WRITTEN: &str = "/* feria: as written */";

pub(super) struct Fitted {
    /// CSS for a layer between the sheet and the theme that it lies on.
    pub underlay: Option<String>,
    /// CSS to load in the sheet's place, if it cannot stay as it is.
    pub replacement: Option<String>,
    /// What a theme that is laid on this sheet will find.
    pub leaves: Beneath,
}

/// `is_lowest` is whether it lies straight on a built-in theme, or a whole copy of one.
pub(super) fn fit(sheet: &Sheet, beneath: Beneath, is_lowest: bool) -> Fitted {
    let painters = Painter::all_in(sheet);
    let narrowings = Narrowings::new(sheet, &painters, is_lowest);
    let is_drawn_runner = |each: &Painter| each.shows("runner") && !each.paint.has_file;
    Fitted {
        underlay: Some(underlay::underlay(&painters, &narrowings, beneath))
            .filter(|css| !css.is_empty()),
        replacement: narrowings.any().then(|| writing::write(sheet, &narrowings)),
        leaves: if painters.iter().any(is_drawn_runner) {
            Beneath::Shapes
        } else {
            beneath
        },
    }
}

/// The sheet as CSS, with nothing changed.
pub(super) fn as_written(sheet: &Sheet) -> String {
    writing::write(sheet, &Narrowings::default())
}
