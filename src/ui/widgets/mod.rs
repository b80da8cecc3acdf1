//! Widgets that belong to no one game.

mod notice;
mod pad;
mod sample;
mod stage;
mod wrap_layout;

pub(super) use notice::Notice;
pub(super) use sample::sample;
pub(super) use stage::Stage;

/// Adds or removes a CSS class.
pub(super) fn set_class(widget: &impl gtk::prelude::WidgetExt, class: &str, wanted: bool) {
    match wanted {
        true => widget.add_css_class(class),
        false => widget.remove_css_class(class),
    }
}
