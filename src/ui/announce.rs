//! Speaking through a screen reader.
//!
//! GTK announces from 4.14. Before that, news is the description of the widget that has the focus,
//! whose changes the readers of that time speak. Orca 50 and later drop a description that is much
//! like the last, and none speaks an `Alert`.

use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_int};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::translate::ToGlibPtr;
use gtk::accessible::Property;
use gtk::prelude::*;

/// A reader first speaks the change of focus or status that came with a message, and would cut
/// the message short to do so.
const DELAY: Duration = Duration::from_millis(600);

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);

/// It is looked up at run time, so that one program serves every GTK.
static GTK_ANNOUNCE: LazyLock<Option<Announce>> = LazyLock::new(|| {
    let program = libloading::os::unix::Library::this();
    // SAFETY: this is its signature, and GTK is never unloaded.
    let symbol = unsafe { program.get::<Announce>(b"gtk_accessible_announce") };
    symbol.ok().map(|symbol| *symbol)
});

/// `GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM`, which Orca speaks after the new focus.
const POLITE: c_int = 1;

struct Announcement {
    shown_by: gtk::Widget,
    text: String,
}

thread_local! {
    static UNSPOKEN: RefCell<Vec<Announcement>> = RefCell::default();
    static IS_ON_THE_BUS: Cell<bool> = const { Cell::new(false) };
    static IS_PADDED: Cell<bool> = const { Cell::new(false) };
}

/// Whether news is announced. If not, a board has to `describe` its square.
pub(super) fn can_announce() -> bool {
    GTK_ANNOUNCE.is_some()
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
    enqueue(shown_by.as_ref().clone(), text);
    speak_after(DELAY);
}

/// The same without the delay, for the news of a move. Orca drops it if the focused widget has
/// gone by the time that it comes to it.
pub(super) fn announce_at_once(shown_by: &impl IsA<gtk::Widget>, text: String) {
    enqueue(shown_by.as_ref().clone(), text);
    // It goes before any tip that came with it.
    UNSPOKEN.with_borrow_mut(|unspoken| {
        unspoken.sort_by_key(|message| message.shown_by != *shown_by.as_ref())
    });
    speak_after(Duration::ZERO);
}

fn enqueue(shown_by: gtk::Widget, text: String) {
    UNSPOKEN.with_borrow_mut(|unspoken| {
        unspoken.retain(|message| message.shown_by != shown_by);
        if !text.is_empty() {
            unspoken.push(Announcement { shown_by, text });
        }
    });
}

/// Lets a window speak the messages that came while none was active.
pub(super) fn speak_in(window: &gtk::Window) {
    window.connect_is_active_notify(|window| {
        if window.is_active() && !IS_ON_THE_BUS.get() {
            glib::spawn_future_local(tell_focus(window.clone()));
        }
        speak_after(DELAY);
    });
}

/// GTK joins the accessibility bus only when it has nothing else to do. A reader misses what has
/// the focus before then, and Orca 51 ignores that widget afterwards too, as one that has gone.
pub(super) fn is_on_the_bus() -> bool {
    IS_ON_THE_BUS.get()
}

/// A reader speaks only for the widget that it knows to have the focus.
async fn tell_focus(window: gtk::Window) {
    glib::timeout_future_with_priority(glib::Priority::LOW, Duration::ZERO).await;
    glib::timeout_future(DELAY / 2).await;
    if window.is_active() && !IS_ON_THE_BUS.replace(true) {
        let focus = RootExt::focus(&window);
        RootExt::set_focus(&window, gtk::Widget::NONE);
        if let Some(focus) = focus {
            focus.grab_focus();
        }
        speak_after(DELAY);
    }
}

fn speak_after(delay: Duration) {
    if IS_ON_THE_BUS.get() && UNSPOKEN.with_borrow(|unspoken| !unspoken.is_empty()) {
        glib::timeout_add_local_once(delay, speak);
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
    if texts.is_empty() {
        return;
    }
    let text = texts.join("\n");
    match *GTK_ANNOUNCE {
        // With no accessibility bus GTK has a stand-in, on which announcing crashes.
        Some(_) if glib::Type::from_name("GtkAtSpiContext").is_none() => {}
        Some(announce) => {
            let focus: &gtk::Accessible = focus.upcast_ref();
            // SAFETY: both pointers outlive the call.
            unsafe { announce(focus.to_glib_none().0, text.to_glib_none().0, POLITE) };
        }
        None => {
            describe(&focus, &text);
            clear_description_on_leaving(&focus);
        }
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
