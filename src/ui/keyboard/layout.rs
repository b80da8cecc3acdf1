//! Keys that work in every keyboard layout, by falling back on the key code.

use glib::translate::IntoGlib;
use gtk::gdk::{self, Key, KeyMatch, ModifierType};
use gtk::prelude::*;

/// The rows of a US keyboard, each with the key code of its first key under X11 and Wayland.
const US_ROWS: [(u32, &str); 4] = [
    (10, "1234567890-="),
    (24, "qwertyuiop"),
    (38, "asdfghjkl"),
    (52, "zxcvbnm,."),
];

/// A key that went down, with what the layouts know of it.
pub(in crate::ui) struct Keystroke {
    pub key: Key,
    pub modifiers: ModifierType,
    /// What a US keyboard has in its place.
    pub position: Option<char>,
    /// The ASCII characters that it types with and without Shift, in all of the user's layouts.
    pub engraved: Vec<char>,
}

impl Keystroke {
    pub fn of(event: &gdk::KeyEvent) -> Self {
        let mapped = event
            .display()
            .and_then(|display| display.map_keycode(event.keycode()));
        let engraved = mapped
            .into_iter()
            .flatten()
            .filter(|(place, _)| place.level() <= 1)
            // ASCII characters are their own key values, which leaves the keypad out.
            .filter_map(|(_, key)| char::from_u32(key.into_glib()).filter(char::is_ascii));
        Self {
            key: event.keyval(),
            modifiers: event.modifier_state() & gtk::accelerator_get_default_mod_mask(),
            position: us_character(event.keycode()),
            engraved: engraved.collect(),
        }
    }

    /// The Latin letter, in lower case, or the digit that the key types.
    pub fn alphanumeric(&self) -> Option<char> {
        let typed = self.key.to_unicode().filter(char::is_ascii_alphanumeric)?;
        Some(typed.to_ascii_lowercase())
    }

    /// What a key that types no Latin letter or digit stands for: the 1 on AZERTY's `&`,
    /// or the W on Russian `ц`.
    pub fn fallback(&self) -> Option<char> {
        if self.alphanumeric().is_some() {
            return None;
        }
        let mut engraved = self.engraved.iter().copied();
        let character = engraved
            .find(|&character| character.is_ascii_alphanumeric() || character == '.')
            .or(self.position)?;
        // Someone who types `!` does not mean 1.
        let is_shifted = self.modifiers.contains(ModifierType::SHIFT_MASK);
        (!is_shifted || character.is_ascii_alphabetic()).then_some(character.to_ascii_lowercase())
    }
}

fn us_character(keycode: u32) -> Option<char> {
    US_ROWS.iter().find_map(|(first, row)| {
        let along = keycode.checked_sub(*first)?;
        row.chars().nth(along as usize)
    })
}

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
