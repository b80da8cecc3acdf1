//! Having the icon theme read once, and off the main thread.

use gtk::gdk;
use gtk::prelude::*;

const OWN_ICONS: &str = "/io/github/feria/Feria/icons/";

/// GTK begins to read the icon theme on a thread. But libadwaita adds a folder as it starts, which
/// waits for that thread and throws its work away. The window would then read the theme again on
/// the main thread, and be styled twice. So there is nothing to read until all folders are known.
///
/// This turns the main loop, so call it before the application is registered.
pub(super) fn load_after<T>(start_libadwaita: impl FnOnce() -> T) -> T {
    let display = gdk::Display::default().expect("GTK has started");
    let icons = gtk::IconTheme::for_display(&display);
    let folders = icons.search_path();
    icons.set_search_path(&[]);
    let started = start_libadwaita();
    icons.add_resource_path(OWN_ICONS);
    icons.set_search_path(&Vec::from_iter(folders.iter().map(AsRef::as_ref)));

    // GTK tells of these changes now, while there is no widget to style again.
    while glib::MainContext::default().iteration(false) {}
    // Only news of this setting sets the thread going again.
    gtk::Settings::for_display(&display).notify("gtk-icon-theme-name");
    started
}
