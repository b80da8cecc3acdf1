//! What GTK's menus get wrong.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{AccessibleRelation, AccessibleRole};

use super::children_of;

pub(in crate::ui) fn mend_menus(within: &gtk::Widget) {
    if let Some(menu) = within.downcast_ref::<gtk::Popover>() {
        menu.connect_show(|menu| name_items(menu.upcast_ref()));
        menu.connect_closed(return_focus);
    } else {
        for child in children_of(within) {
            mend_menus(&child);
        }
    }
}

/// GTK 4.22 and 4.24 name an item by a label that they hide from screen readers, which leaves it
/// with no name.
fn name_items(within: &gtk::Widget) {
    let is_item = matches!(
        within.accessible_role(),
        AccessibleRole::MenuItem | AccessibleRole::MenuItemCheckbox | AccessibleRole::MenuItemRadio
    );
    for child in children_of(within) {
        if is_item && let Some(label) = child.downcast_ref::<gtk::Label>() {
            within.reset_relation(AccessibleRelation::LabelledBy);
            return within.update_property(&[Property::Label(&label.text())]);
        }
        name_items(&child);
    }
}

/// GTK can leave the focus in a closed menu, where no shortcut works.
fn return_focus(menu: &gtk::Popover) {
    if let Some(window) = menu.root() {
        glib::idle_add_local_once(move || drop(window.activate_action("win.focus-page", None)));
    }
}
