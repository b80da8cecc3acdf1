//! Widgets that belong to no one game.

mod long_text;
mod notice;
mod pad;
mod sample;
mod scrolling_page;
mod toast;
mod wrap_layout;

use gtk::prelude::*;
pub(super) use long_text::{has_long_word, most_shown, set_long_text, without_piled_marks};
pub(super) use notice::Notice;
pub(super) use pad::Pad;
pub(super) use sample::sample;
pub(super) use scrolling_page::ScrollingPage;
pub(super) use toast::Toaster;
pub(super) use wrap_layout::WrapLayout;

/// Adds or removes a CSS class.
pub(super) fn set_class(widget: &impl WidgetExt, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

pub(super) fn children_of(parent: &impl WidgetExt) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(parent.first_child(), WidgetExt::next_sibling)
}
