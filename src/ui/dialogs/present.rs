//! Showing a dialog, and waiting for its answer.

use std::cell::Cell;

use adw::prelude::*;
use futures_channel::oneshot;

use super::freed::log_when_freed;
use crate::ui::keyboard;

/// The response that does what a form or a question is for.
pub(in crate::ui) const ACCEPT: &str = "accept";

/// A dialog that needs no code of its own, from the file of this name.
pub(in crate::ui) fn load<T: IsA<glib::Object>>(name: &str) -> T {
    let resource = format!("/io/github/feria/Feria/ui/dialogs/{name}.ui");
    let dialog = gtk::Builder::from_resource(&resource).object("dialog");
    dialog.expect("each file defines it")
}

/// Shows a window that holds up its parent until it is closed.
pub(in crate::ui) fn present(dialog: &impl IsA<gtk::Window>, parent: &impl IsA<gtk::Window>) {
    dialog.set_modal(true);
    present_beside(dialog, parent);
}

/// Shows a window over its parent, to be closed with Escape or Ctrl+W.
pub(in crate::ui) fn present_beside(
    dialog: &impl IsA<gtk::Window>,
    parent: &impl IsA<gtk::Window>,
) {
    let dialog = dialog.upcast_ref::<gtk::Window>();
    // At the start, the parent has only the size that it has asked for.
    let (width, height) = match parent.as_ref().width() {
        0 => parent.default_size(),
        width => (width, parent.as_ref().height()),
    };
    dialog.set_default_size(
        dialog.default_width().min(width),
        dialog.default_height().min(height),
    );
    let shortcuts = vec![
        ("window.close", "Escape|<Ctrl>w"),
        ("app.quit", "<Ctrl>q"),
        ("theme.inspect", "<Ctrl>i"),
    ];
    keyboard::add_shortcuts(dialog, shortcuts);
    dialog.set_application(parent.application().as_ref());
    dialog.set_transient_for(Some(parent));
    dialog.set_destroy_with_parent(true);
    log_when_freed(dialog);
    dialog.present();
}

/// The id of the button that was pressed. libadwaita has this only from 1.3.
pub(super) async fn response(
    dialog: &impl IsA<adw::MessageDialog>,
    parent: &impl IsA<gtk::Window>,
) -> String {
    let (sender, receiver) = oneshot::channel();
    let dialog = dialog.as_ref();
    let sender = Cell::new(Some(sender));
    dialog.connect_response(None, move |_, response| {
        if let Some(sender) = sender.take() {
            let _ = sender.send(response.to_owned());
        }
    });
    // Desktops name a window by its title.
    dialog.set_title(dialog.heading().as_deref());
    present(dialog, parent);
    receiver.await.unwrap_or_default()
}

pub(in crate::ui) async fn is_accepted(
    dialog: &impl IsA<adw::MessageDialog>,
    parent: &impl IsA<gtk::Window>,
) -> bool {
    response(dialog, parent).await == ACCEPT
}
