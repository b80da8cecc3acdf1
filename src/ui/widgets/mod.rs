//! Widgets that belong to no one game.

mod notice;
mod pad;
mod sample;
mod stage;
mod wrap_layout;

use gtk::prelude::*;

pub(super) use notice::Notice;
pub(super) use sample::sample;
pub(super) use stage::Stage;

/// Adds or removes a CSS class.
pub(super) fn set_class(widget: &impl WidgetExt, class: &str, wanted: bool) {
    match wanted {
        true => widget.add_css_class(class),
        false => widget.remove_css_class(class),
    }
}

/// Shows a passing message over the window that `widget` is in.
pub(super) fn toast(widget: &impl IsA<gtk::Widget>, text: &str) {
    let overlay = widget.ancestor(adw::ToastOverlay::static_type());
    if let Some(overlay) = overlay.and_downcast::<adw::ToastOverlay>() {
        // A toast's title is markup.
        overlay.add_toast(adw::Toast::new(&glib::markup_escape_text(text)));
    }
}
