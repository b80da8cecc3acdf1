//! What a player can pick on a card, a note or the *Play* page.

use std::sync::Arc;

use super::piece::Class;
use super::sketch::Sketch;
use crate::controller::command::{Command, PlayPart};
use crate::pack::Campaign;
use crate::text::{tr, trn};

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

    pub fn choose_a_game() -> Self {
        Self::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Front))
    }
}

pub(crate) struct MenuSection {
    /// With a title, it is a submenu.
    pub title: Option<&'static str>,
    pub offers: Vec<Offer>,
}

/// A game's own share of its *Play* page.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WaysToPlay {
    pub resume: Resume,
    /// They stand after those of the campaigns.
    pub posters: Vec<Poster>,
    pub modes: Vec<Mode>,
    /// The campaign that suits a board which is in no pack. With none, the game's first.
    pub campaign: Option<Campaign>,
}

/// The first button of the *Play* page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resume {
    pub offer: Offer,
    /// What it leads to.
    pub line: String,
}

impl Resume {
    pub fn new(line: String, command: impl Into<Command>) -> Self {
        let offer = Offer::new(tr!("Continue"), command);
        Self { offer, line }
    }
}

impl Default for Resume {
    fn default() -> Self {
        Self::new(String::new(), Command::Continue)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Poster {
    /// The class of its picture.
    pub class: Class,
    pub offer: Offer,
    pub line: String,
    pub stars: Option<StarCount>,
}

/// The stars of a whole campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StarCount {
    pub earned: usize,
    pub all: usize,
}

impl StarCount {
    pub fn words(self) -> String {
        trn!(
            "{earned} of {n} star",
            "{earned} of {n} stars",
            self.all,
            earned = self.earned
        )
    }
}

/// One row of the *Play* page, with a choice of level if it has several.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    pub title: &'static str,
    pub choices: Vec<Choice>,
    /// The place of the choice that the row shows at first.
    pub chosen: usize,
    /// Whether the game in play is of this mode.
    pub is_current: bool,
    /// Thumbnails of the first levels that it leads to.
    pub pictures: Vec<Arc<Sketch>>,
    /// Those of the opponents that it leads to.
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    /// The class of its picture.
    pub class: Class,
    /// It stands in where a theme has no picture.
    pub initial: char,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub offer: Offer,
    pub line: String,
}

impl Mode {
    /// `current` is the place of the choice that is in play.
    pub fn new(
        title: &'static str,
        choices: impl IntoIterator<Item = Choice>,
        current: Option<usize>,
    ) -> Self {
        Self {
            title,
            choices: choices.into_iter().collect(),
            chosen: current.unwrap_or(0),
            is_current: current.is_some(),
            pictures: Vec::new(),
            faces: Vec::new(),
        }
    }

    /// One with nothing to choose.
    pub fn plain(
        title: &'static str,
        line: impl Into<String>,
        command: impl Into<Command>,
    ) -> Self {
        Self::new(title, [Choice::new(title, line, command)], None)
    }
}

impl Choice {
    pub fn new(
        label: impl Into<String>,
        line: impl Into<String>,
        command: impl Into<Command>,
    ) -> Self {
        Self {
            offer: Offer::new(label, command),
            line: line.into(),
        }
    }
}
