//! A theme that makes the window dark, and leaves its other colours to a light theme.

use gtk::gdk;

use crate::ui::theme::layers::WINDOW_COLOUR;
use crate::ui::theme::live::brightness;
use crate::ui::theme::reading::Sheet;

/// Whoever sets these has seen the light menus and cards, and has made them readable.
const TEXT_ON_SURFACES: [&str; 3] = ["view_fg_color", "card_fg_color", "popover_fg_color"];

/// The colours to lay beneath all these sheets, if they need any.
pub(in crate::ui::theme) fn dark_window_colours(sheets: &[&Sheet]) -> Option<&'static str> {
    let definitions = || {
        sheets
            .iter()
            .flat_map(|sheet| sheet.definitions("define-color"))
    };
    let value_of = |wanted: &str| {
        let (_, last) = definitions().filter(|(name, _)| *name == wanted).last()?;
        Some(last.values[1..].join(" "))
    };
    let value = value_of(WINDOW_COLOUR)?;
    let value = value.strip_prefix('@').and_then(value_of).unwrap_or(value);
    let is_dark = brightness(&gdk::RGBA::parse(value).ok()?) < 0.5;
    let is_seen_to = TEXT_ON_SURFACES
        .into_iter()
        .any(|name| value_of(name).is_some());
    let is_half_done = value_of("window_fg_color").is_none() || value_of("view_bg_color").is_none();
    (is_dark && is_half_done && !is_seen_to)
        .then_some(include_str!("../../../../resources/dark-window.css"))
}
