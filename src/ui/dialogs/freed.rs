//! Telling the debug log when a closed dialog is really gone, so that a test can find a leak.

use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::widgets::children_of;

/// Every widget of a dialog holds a share of this.
struct Witness {
    title: glib::GString,
}

impl Drop for Witness {
    fn drop(&mut self) {
        log::debug!("every widget of “{}” is freed", self.title);
    }
}

pub(super) fn log_when_freed(dialog: &gtk::Window) {
    if log::log_enabled!(log::Level::Debug) {
        dialog.connect_unmap(|dialog| {
            let title = dialog.title().unwrap_or_default();
            share(&Rc::new(Witness { title }), dialog.upcast_ref());
        });
    }
}

fn share(witness: &Rc<Witness>, widget: &gtk::Widget) {
    let held = witness.clone();
    widget.add_weak_ref_notify_local(move || drop(held));
    for child in children_of(widget) {
        share(witness, &child);
    }
}
