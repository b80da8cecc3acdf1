//! What a key without Ctrl or Alt can mean. Each pane picks the meanings that suit its game.

use gtk::gdk::{Key, ModifierType};

use super::layout::Keystroke;
use crate::controller::Command;
use crate::geometry::Direction;

impl Keystroke {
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
