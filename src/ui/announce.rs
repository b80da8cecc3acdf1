//! Speaking through a screen reader.
//!
//! GTK before 4.14 cannot announce, older readers ignore announcements, and Orca passes over an
//! `Alert`. But every reader speaks a change to the description of the widget that has the focus.
//! So whatever can take the focus needs a role: newer GTK gives a generic widget no description.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::accessible::Property;
use gtk::prelude::*;

/// A reader first speaks the change of focus or status that came with a message, and would cut
/// the message short to do so.
const DELAY: Duration = Duration::from_millis(600);

struct Announcement {
    shown_by: gtk::Widget,
    text: String,
}

thread_local! {
    static UNSPOKEN: RefCell<Vec<Announcement>> = RefCell::default();
    static IS_FOCUS_TOLD: Cell<bool> = const { Cell::new(false) };
    static IS_PADDED: Cell<bool> = const { Cell::new(false) };
}

/// Gives a widget a description that is spoken even if it has these words already.
pub(super) fn describe(widget: &impl IsA<gtk::Widget>, text: &str) {
    // Only a change is told, so every other description ends in a silent space.
    IS_PADDED.set(!IS_PADDED.get());
    let padding = if IS_PADDED.get() && !text.is_empty() {
        "\u{a0}"
    } else {
        ""
    };
    let description = format!("{text}{padding}");
    widget
        .as_ref()
        .update_property(&[Property::Description(&description)]);
}

/// Has a message spoken as soon as one of Feria's windows is active, unless by then
/// `shown_by` has been hidden or has another message.
pub(super) fn announce(shown_by: &impl IsA<gtk::Widget>, text: String) {
    let shown_by = shown_by.as_ref().clone();
    UNSPOKEN.with_borrow_mut(|unspoken| {
        unspoken.retain(|message| message.shown_by != shown_by);
        unspoken.push(Announcement { shown_by, text });
    });
    speak_soon();
}

/// Lets a window speak the messages that came while none was active.
pub(super) fn speak_in(window: &gtk::Window) {
    window.connect_is_active_notify(|window| {
        if window.is_active() && !IS_FOCUS_TOLD.get() {
            glib::spawn_future_local(tell_focus(window.clone()));
        }
        speak_soon();
    });
}

/// A reader speaks only for the widget that it knows to have the focus. It misses the first
/// one, because GTK joins the accessibility bus only when it has nothing else to do.
async fn tell_focus(window: gtk::Window) {
    glib::timeout_future_with_priority(glib::Priority::LOW, Duration::ZERO).await;
    glib::timeout_future(DELAY / 2).await;
    if window.is_active() && !IS_FOCUS_TOLD.replace(true) {
        let focus = RootExt::focus(&window);
        RootExt::set_focus(&window, gtk::Widget::NONE);
        RootExt::set_focus(&window, focus.as_ref());
        speak_soon();
    }
}

fn speak_soon() {
    if IS_FOCUS_TOLD.get() && UNSPOKEN.with_borrow(|unspoken| !unspoken.is_empty()) {
        glib::timeout_add_local_once(DELAY, speak);
    }
}

fn speak() {
    let Some(focus) = focused_widget() else {
        return;
    };
    let unspoken = UNSPOKEN.take().into_iter();
    let texts: Vec<_> = unspoken
        .filter(|message| message.shown_by.is_mapped())
        .map(|message| message.text)
        .collect();
    if !texts.is_empty() {
        describe(&focus, &texts.join("\n"));
        clear_description_on_leaving(&focus);
    }
}

fn focused_widget() -> Option<gtk::Widget> {
    let windows = gtk::Window::list_toplevels().into_iter();
    let active = windows
        .filter_map(|window| window.downcast::<gtk::Window>().ok())
        .find(GtkWindowExt::is_active)?;
    Some(GtkWindowExt::focus(&active).unwrap_or_else(|| active.upcast()))
}

/// Otherwise the old message would be read out each time that the focus came back.
fn clear_description_on_leaving(widget: &gtk::Widget) {
    let handler = Rc::new(Cell::new(None));
    let once = handler.clone();
    handler.set(Some(widget.connect_has_focus_notify(move |widget| {
        if let Some(handler) = once.take() {
            widget.disconnect(handler);
            widget.reset_property(gtk::AccessibleProperty::Description);
        }
    })));
}
