//! The keys of a game on the whole terminal.

use std::io;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::controller::Command;
use crate::geometry::Direction;

pub(super) enum Key {
    /// A step, undo, redo or a restart.
    Command(Command),
    Quit,
    /// One that is the game's own to make something of, in lower case.
    Other(char),
}

impl Key {
    /// Waits for an event. Any other, such as a resize, just redraws.
    pub fn read() -> io::Result<Option<Self>> {
        let Event::Key(KeyEvent {
            code, modifiers, ..
        }) = event::read()?
        else {
            return Ok(None);
        };
        Ok(match code {
            KeyCode::Up => Some(Self::step(Direction::North)),
            KeyCode::Right => Some(Self::step(Direction::East)),
            KeyCode::Down => Some(Self::step(Direction::South)),
            KeyCode::Left => Some(Self::step(Direction::West)),
            KeyCode::Esc => Some(Self::Quit),
            KeyCode::Char('c' | 'd') if modifiers == KeyModifiers::CONTROL => Some(Self::Quit),
            // Ctrl+E is a habit from the shell, and no step east.
            KeyCode::Char(_) if !(modifiers - KeyModifiers::SHIFT).is_empty() => None,
            KeyCode::Char(letter) => Some(Self::of_letter(letter.to_ascii_lowercase())),
            _ => None,
        })
    }

    fn of_letter(letter: char) -> Self {
        match letter {
            'q' => Self::Quit,
            'u' => Self::Command(Command::Undo),
            'y' => Self::Command(Command::Redo),
            'r' => Self::Command(Command::Restart),
            _ => Direction::from_letter(letter).map_or(Self::Other(letter), Self::step),
        }
    }

    fn step(way: Direction) -> Self {
        Self::Command(Command::Arrow(way))
    }
}
