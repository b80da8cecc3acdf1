//! Widgets that belong to no one game.

mod long_text;
mod menus;
mod mode_row;
mod notice;
mod offer_button;
mod offer_menu;
mod pad;
mod page_parts;

mod scrolling_page;
mod sketch;
mod stars;
mod toast;
mod wrap_layout;

use gtk::prelude::*;
pub(super) use long_text::{has_long_word, most_shown, set_long_text, without_piled_marks};
pub(super) use menus::mend_menus;
pub(super) use mode_row::mode_row;
pub(super) use notice::Notice;
pub(super) use offer_button::OfferButton;
pub(super) use offer_menu::{OfferMenu, menu_button};
pub(super) use pad::Pad;
pub(super) use page_parts::{Built, abreast, face, written};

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
    label
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .xalign(0.0)
        .build()
}

/// One that a screen reader passes over, since its button has a name.
pub(super) fn icon(name: &str) -> gtk::Image {
    let image = gtk::Image::builder().icon_name(name);
    image
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// A button with only an icon, which has the same words as its tooltip and its name.
pub(super) fn icon_button(icon_name: &str, name: &str) -> gtk::Button {
    let button = gtk::Button::builder()
        .icon_name(icon_name)
        .tooltip_text(name);
    let button = button
        .focus_on_click(false)
        .valign(gtk::Align::Center)
        .build();
    button.update_property(&[gtk::accessible::Property::Label(name)]);
    button
}

/// CSS gives it its spacing.
pub(super) fn row<'a, W: IsA<gtk::Widget>>(
    class: &str,
    children: impl IntoIterator<Item = &'a W>,
) -> gtk::Box {
    let row = gtk::Box::builder().css_classes([class]).build();
    for child in children {
        row.append(child);
    }
    row
}

pub(super) fn column<'a, W: IsA<gtk::Widget>>(
    class: &str,
    children: impl IntoIterator<Item = &'a W>,
) -> gtk::Box {
    let column = row(class, children);
    column.set_orientation(gtk::Orientation::Vertical);
    column
}

/// Moves the focus through the children in their own order, wherever they lie.
pub(super) fn focus_in_order(
    parent: &impl IsA<gtk::Widget>,
    direction: gtk::DirectionType,
) -> bool {
    let mut order: Vec<_> = children_of(parent).filter(WidgetExt::is_mapped).collect();
    if direction == gtk::DirectionType::TabBackward {
        order.reverse();
    }
    let current = parent.focus_child();
    let passed = order
        .iter()
        .position(|child| Some(child) == current.as_ref());
    order[passed.unwrap_or(0)..]
        .iter()
        .any(|child| child.child_focus(direction))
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
