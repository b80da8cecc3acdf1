//! Widgets that belong to no one game.

mod long_text;
mod menus;
mod notice;
mod offer_button;
mod pad;

mod scrolling_page;
mod sketch;
mod stars;
mod toast;
mod wrap_layout;

use gtk::prelude::*;
pub(super) use long_text::{has_long_word, most_shown, set_long_text, without_piled_marks};
pub(super) use menus::mend_menus;
pub(super) use notice::Notice;
pub(super) use offer_button::OfferButton;
pub(super) use pad::Pad;

pub(super) use scrolling_page::ScrollingPage;
pub(super) use sketch::SketchView;
pub(super) use stars::StarsView;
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

pub(super) fn clear(parent: &gtk::Box) {
    while let Some(child) = parent.first_child() {
        parent.remove(&child);
    }
}

/// A label that wraps, and begins at the start of its line.
pub(super) fn paragraph(text: &str, class: &str) -> gtk::Label {
    let label = gtk::Label::builder().label(text).css_classes([class]);
    label.wrap(true).xalign(0.0).build()
}

/// Touches only those that differ.
pub(super) fn swap_classes(
    widget: &impl IsA<gtk::Widget>,
    old: impl Iterator<Item = &'static str> + Clone,
    new: impl Iterator<Item = &'static str> + Clone,
) {
    for class in old
        .clone()
        .filter(|&class| new.clone().all(|kept| kept != class))
    {
        widget.remove_css_class(class);
    }
    for class in new.filter(|&class| old.clone().all(|had| had != class)) {
        widget.add_css_class(class);
    }
}
