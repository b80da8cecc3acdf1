//! Pictures that are too small for their squares, or are not scaled to them.

use super::Found;
use super::board::{is_figure, is_on_square};
use crate::text::tr;
use crate::ui::theme::reading::{Sheet, ThemeSources};

/// In pixels. A square is about twice as wide in a window of the usual size.
const LARGEST_SPRITE: u64 = 32 * 32;

pub(super) fn check(sheets: &[Sheet], sources: &ThemeSources, found: &mut Found) {
    let declarations = || sheets.iter().flat_map(Sheet::declarations);
    let sets_sizes = declarations().any(|(_, each)| each.property == "background-size");
    let is_tiny = |image: &glib::GString| {
        sources
            .pixels_in(image)
            .is_some_and(|pixels| pixels <= LARGEST_SPRITE)
    };
    for (rule, declaration) in declarations().filter(|(_, each)| !each.images.is_empty()) {
        let mut subjects = rule.selectors.iter().map(|selector| &selector.subject);
        // `background` draws a picture at its own size, which suits only a texture.
        let is_unsized = declaration.property == "background"
            && !declaration.values.iter().any(|value| value == "/");
        let cause = if is_unsized && !sets_sizes && subjects.any(is_figure) {
            tr!("the picture will not fit its square; add “center / contain no-repeat”")
        } else if !is_unsized
            && declaration.images.iter().any(is_tiny)
            && subjects.any(is_on_square)
        {
            tr!(
                "GTK blurs a picture this small to fill a square; save it 192 to 256 px wide, enlarged without smoothing"
            )
        } else {
            continue;
        };
        found.add(cause.into(), &declaration.location, || Some(cause.into()));
    }
}
