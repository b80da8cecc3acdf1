//! A key that went down, and what it can mean in any keyboard layout. Each pane picks the meanings
//! that suit its game.

use glib::translate::IntoGlib;
use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;

use crate::controller::Command;
use crate::geometry::Direction;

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

    pub fn arrow(&self) -> Option<Direction> {
        match self.key {
            Key::Up | Key::KP_Up => Some(Direction::North),
            Key::Right | Key::KP_Right => Some(Direction::East),
            Key::Down | Key::KP_Down => Some(Direction::South),
            Key::Left | Key::KP_Left => Some(Direction::West),
            _ => None,
        }
    }

    /// With Num Lock on, the keypad's arrows type digits.
    pub fn keypad_arrow(&self) -> Option<Direction> {
        match self.key {
            Key::KP_8 => Some(Direction::North),
            Key::KP_6 => Some(Direction::East),
            Key::KP_2 => Some(Direction::South),
            Key::KP_4 => Some(Direction::West),
            _ => None,
        }
    }

    /// With Shift, an arrow moves the cursor.
    pub fn steering(&self, way: Direction) -> Command {
        if self.modifiers.contains(ModifierType::SHIFT_MASK) {
            Command::MoveCursor(way)
        } else {
            Command::Arrow(way)
        }
    }

    /// W, A, S or D, for a hand that steers. Where a key's place and name disagree, as on Colemak,
    /// the place wins.
    pub fn wasd_by_place(&self) -> Option<Direction> {
        self.position
            .and_then(wasd)
            .or(self.character().and_then(wasd))
    }

    /// The same for someone who has been told the letters.
    pub fn wasd_by_name(&self) -> Option<Direction> {
        self.character()
            .and_then(wasd)
            .or(self.position.and_then(wasd))
    }

    /// Enter, the key that waits, or a letter or digit.
    pub fn typed(&self) -> Option<Command> {
        match self.key {
            Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space => Some(Command::Enter),
            // The keypad's decimal key: English, German, and without Num Lock.
            Key::KP_Decimal | Key::KP_Separator | Key::KP_Delete => Some(Command::Wait),
            _ => match self.character()? {
                '.' => Some(Command::Wait),
                other => other
                    .is_ascii_alphanumeric()
                    .then_some(Command::Character(other)),
            },
        }
    }

    fn character(&self) -> Option<char> {
        match self.key {
            Key::period => Some('.'),
            _ => self.alphanumeric().or(self.fallback()),
        }
    }

    /// The Latin letter, in lower case, or the digit that the key types.
    fn alphanumeric(&self) -> Option<char> {
        let typed = self.key.to_unicode().filter(char::is_ascii_alphanumeric)?;
        Some(typed.to_ascii_lowercase())
    }

    /// What a key that types no Latin letter or digit stands for: the 1 on AZERTY's `&`,
    /// or the W on Russian `ц`.
    pub(super) fn fallback(&self) -> Option<char> {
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

fn wasd(letter: char) -> Option<Direction> {
    match letter {
        'w' => Some(Direction::North),
        'a' => Some(Direction::West),
        's' => Some(Direction::South),
        'd' => Some(Direction::East),
        _ => None,
    }
}
