//! Windows over the main one, and small dialogs that ask one thing.

use adw::prelude::*;

use super::keyboard_layout;
use crate::text::tr;

/// The response that does what a form is for.
pub(super) const ACCEPT: &str = "accept";

/// A question with *Cancel*, and these answers: each an id, a label and its look.
pub(super) fn question(
    heading: &str,
    body: &str,
    answers: &[(&str, &str, adw::ResponseAppearance)],
) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::builder()
        .heading(heading)
        .body(body)
        .title(heading)
        .close_response("cancel")
        .build();
    dialog.add_response("cancel", tr!("_Cancel"));
    for &(id, label, look) in answers {
        dialog.add_response(id, label);
        dialog.set_response_appearance(id, look);
        if look == adw::ResponseAppearance::Suggested {
            dialog.set_default_response(Some(id));
        }
    }
    dialog
}

/// Fields, each beside its title, over *Cancel* and one other button.
pub(super) fn form(
    heading: &str,
    accept: &str,
    fields: &[(&str, &gtk::Widget)],
) -> adw::MessageDialog {
    let dialog = question(
        heading,
        "",
        &[(ACCEPT, accept, adw::ResponseAppearance::Suggested)],
    );
    let grid = gtk::Grid::builder()
        .row_spacing(8)
        .column_spacing(14)
        .build();
    for (row, &(title, field)) in (0..).zip(fields) {
        field.set_hexpand(true);
        field.update_property(&[gtk::accessible::Property::Label(title)]);
        grid.attach(
            &gtk::Label::builder().label(title).xalign(0.0).build(),
            0,
            row,
            1,
            1,
        );
        grid.attach(field, 1, row, 1, 1);
    }
    dialog.set_extra_child(Some(&grid));
    GtkWindowExt::set_focus(&dialog, fields.first().map(|&(_, field)| field));
    dialog
}

/// A field for a whole number, in which Enter accepts the form.
pub(super) fn number(least: usize, most: usize, value: usize) -> gtk::SpinButton {
    let spin = gtk::SpinButton::with_range(least as f64, most as f64, 1.0);
    spin.set_value(value as f64);
    if let Some(text) = spin.delegate().and_downcast::<gtk::Text>() {
        text.set_activates_default(true);
    }
    spin
}

/// What has been typed, even if the field has not been left yet.
pub(super) fn typed(spin: &gtk::SpinButton) -> usize {
    let (least, most) = spin.range();
    spin.text()
        .trim()
        .parse()
        .unwrap_or(spin.value())
        .clamp(least, most) as usize
}

/// Shows the dialog over the window of `parent`. Nothing comes of *Cancel*.
pub(super) fn ask(
    dialog: &adw::MessageDialog,
    parent: &impl IsA<gtk::Widget>,
    answered: impl Fn(&str) + 'static,
) {
    dialog.connect_response(None, move |_, answer| {
        if answer != "cancel" {
            answered(answer);
        }
    });
    if let Some(window) = parent.root().and_downcast::<gtk::Window>() {
        present_dialog(dialog, &window);
    }
}

/// Shows a window that holds up its parent until it is closed.
pub(super) fn present_dialog(dialog: &impl IsA<gtk::Window>, parent: &impl IsA<gtk::Window>) {
    dialog.set_modal(true);
    present_window(dialog, parent);
}

/// Shows a window over its parent, to be closed with Escape or Ctrl+W.
pub(super) fn present_window(dialog: &impl IsA<gtk::Window>, parent: &impl IsA<gtk::Window>) {
    let dialog = dialog.upcast_ref::<gtk::Window>();
    dialog.set_default_width(dialog.default_width().min(parent.as_ref().width()));
    let shortcuts = vec![("window.close", "Escape|<Ctrl>w"), ("app.quit", "<Ctrl>q")];
    keyboard_layout::add_shortcuts(dialog, shortcuts);
    dialog.set_application(parent.application().as_ref());
    dialog.set_transient_for(Some(parent));
    dialog.set_destroy_with_parent(true);
    dialog.present();
}

/// A window with a header bar over a page that scrolls.
pub(super) fn scrolling_window(
    title: &str,
    page: &impl IsA<gtk::Widget>,
    width: i32,
    height: i32,
) -> adw::Window {
    let scrolled = gtk::ScrolledWindow::builder()
        .accessible_role(gtk::AccessibleRole::Group)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true)
        .child(page);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&adw::HeaderBar::new());
    content.append(&scrolled.build());
    adw::Window::builder()
        .title(title)
        .default_width(width)
        .default_height(height)
        .content(&content)
        .build()
}
