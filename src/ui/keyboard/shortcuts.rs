//! Shortcuts that work in every keyboard layout, by falling back on the key code.

use glib::translate::IntoGlib;
use gtk::gdk::{self, KeyMatch};
use gtk::prelude::*;

use super::keystroke::Keystroke;

/// The event that a key controller is handling.
pub(super) fn key_event(keys: &gtk::EventControllerKey) -> Option<gdk::KeyEvent> {
    keys.current_event()?.downcast().ok()
}

/// Whether a key is one of `accelerators`, which are parted by `|`, such as `<Ctrl>w|Escape`.
pub(super) fn matches(event: &gdk::KeyEvent, stroke: &Keystroke, accelerators: &str) -> bool {
    let mut wanted = accelerators.split('|').filter_map(gtk::accelerator_parse);
    wanted.any(|(key, modifiers)| {
        // Dvorak has a Q of its own, so the key in the place of the US one must not quit.
        let is_elsewhere = || {
            let places = event.display().and_then(|display| display.map_keyval(key));
            key.to_unicode().is_some_and(char::is_alphabetic)
                && places.is_some_and(|places| !places.is_empty())
        };
        event.matches(key, modifiers) != KeyMatch::None
            || (stroke.modifiers == modifiers
                && stroke
                    .fallback()
                    .is_some_and(|character| u32::from(character) == key.into_glib())
                && !is_elsewhere())
    })
}

/// Activates actions, each given with its accelerators, for keys that nothing else has taken.
/// GTK's own shortcuts need a Latin layout among the user's, and Shift for AZERTY's digits.
pub(in crate::ui) fn add_shortcuts(
    window: &impl IsA<gtk::Window>,
    shortcuts: Vec<(impl AsRef<str> + 'static, impl AsRef<str> + 'static)>,
) {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(move |keys, _, _, _| {
        let Some((event, window)) = key_event(keys).zip(keys.widget()) else {
            return glib::Propagation::Proceed;
        };
        let stroke = Keystroke::of(&event);
        let found = shortcuts
            .iter()
            .find(|(_, accelerators)| matches(&event, &stroke, accelerators.as_ref()));
        let is_taken =
            found.is_some_and(|(action, _)| window.activate_action(action.as_ref(), None).is_ok());
        is_taken.into()
    });
    window.as_ref().add_controller(keys);
}

/// Menus show only the accelerators that GTK's own shortcuts have.
pub(in crate::ui) fn show_in_menus(window: &impl IsA<gtk::Widget>, shortcuts: &[(String, String)]) {
    let controller = gtk::ShortcutController::new();
    for (action, accelerators) in shortcuts {
        // The last one added is the one that menus show.
        for keys in accelerators.rsplit('|').filter(|keys| !keys.is_empty()) {
            let trigger = gtk::ShortcutTrigger::parse_string(keys);
            controller.add_shortcut(gtk::Shortcut::new(
                trigger,
                Some(gtk::NamedAction::new(action)),
            ));
        }
    }
    window.add_controller(controller);
}
