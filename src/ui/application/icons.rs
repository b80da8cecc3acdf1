//! Having the icon theme read once, and off the main thread.

use gtk::gdk;
use gtk::prelude::*;

/// GTK begins to read the icon theme on a thread. But the application and libadwaita each add a
/// folder as they start, which waits for that thread and throws its work away. The window would
/// then read the theme again, on the main thread. So there is nothing to read until they are done.
pub(super) fn load_after(start_toolkit: impl FnOnce()) {
    let display = gdk::Display::default().expect("GTK has started");
    let icons = gtk::IconTheme::for_display(&display);
    let folders = icons.search_path();
    icons.set_search_path(&[]);
    start_toolkit();
    icons.set_search_path(&Vec::from_iter(folders.iter().map(AsRef::as_ref)));
    // Only news of this setting sets the thread going again.
    gtk::Settings::for_display(&display).notify("gtk-icon-theme-name");
}
