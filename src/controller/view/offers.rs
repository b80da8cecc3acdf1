//! What a player can pick on a card, a note or the *Play* page.

use crate::controller::command::Command;

/// A button, with the very command that it sends.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub label: String,
    pub command: Command,
}

impl Offer {
    pub fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self {
            label: label.into(),
            command: command.into(),
        }
    }
}

/// A game's own share of its *Play* page.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WaysToPlay {
    /// A line about the game on the board.
    pub in_play: String,
    pub modes: Vec<Modes>,
    /// Which of the game's tours suits what is on the board.
    pub tour: usize,
}

/// One way to play, with a line about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    /// Its label names it in full, for a screen reader.
    pub offer: Offer,
    /// What it is called under its heading.
    pub title: String,
    pub line: String,
    pub is_current: bool,
}

impl Mode {
    pub fn new(
        title: impl Into<String>,
        line: impl Into<String>,
        command: impl Into<Command>,
    ) -> Self {
        let title = title.into();
        Self {
            offer: Offer::new(&title, command),
            title,
            line: line.into(),
            is_current: false,
        }
    }

    pub fn current_if(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }
}

/// Modes under a heading.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Modes {
    pub title: &'static str,
    pub introduction: Option<&'static str>,
    pub list: Vec<Mode>,
}

/// A game's own setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Switch {
    /// As in `Settings::SWITCHES`.
    pub setting: &'static str,
    pub title: &'static str,
    pub line: &'static str,
}
