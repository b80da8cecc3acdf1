//! What a controller has to show: plain data, with every word and CSS class decided.

mod ending;
mod form;
mod offers;
mod overlays;
mod paper;
mod piece;
mod place;
mod records;
mod sash;
mod scene;
mod shape;
mod sketch;
mod viewport;
pub(crate) mod words;

pub(crate) use ending::Act;
pub(crate) use form::Form;
pub(crate) use offers::{
    Choice, Face, MenuSection, Mode, Offer, Poster, Resume, StarCount, WaysToPlay,
};
pub(crate) use overlays::{Card, Finale, Note};
pub(crate) use paper::{LARGEST_PICTURE, Picture, Sheet};
pub(crate) use piece::{Class, Layer, Piece, way_class};
pub(crate) use place::Place;
pub(crate) use records::RecordRow;
pub(crate) use sash::sash;
pub(crate) use scene::{Cell, Part, STEP_TIME, Scene, Spot, arriving, beat, facing, hidden_sides};
pub(crate) use shape::Shape;
pub(crate) use sketch::Sketch;
pub(crate) use viewport::Room;
pub(super) use viewport::Viewport;

use crate::geometry::Position;
use crate::text::tr;

/// What every game shows. The rest is in its controller's panel.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub scene: Scene,
    pub cursor: Cursor,
    pub status: Status,
    pub progress: Progress,
    pub speech: Speech,
    pub note: Option<Note>,
    pub card: Option<Card>,
    /// A thumbnail of a board that is only partly on show.
    pub overview: Option<Sketch>,
    /// What the main menu offers for the game in hand.
    pub menu: Vec<Offer>,
    /// Whether this is a play test, which leads back to the editor.
    pub is_trial: bool,
    pub buttons: Buttons,
}

/// The square that has the keyboard's focus, and so the one that a screen reader reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cursor {
    pub square: Position,
    /// It is drawn only for someone who is steering it. Otherwise it follows play unseen.
    pub is_drawn: bool,
}

impl Cursor {
    /// Takes the cursor along with play, unseen.
    pub fn lead_to(&mut self, square: Position) {
        self.square = square;
        self.is_drawn = false;
    }

    /// Its square, if someone is steering it.
    pub fn drawn(self) -> Option<Position> {
        self.is_drawn.then_some(self.square)
    }
}

/// A few words about a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Status {
    /// What has just happened.
    pub headline: String,
    /// More about that, which is mostly nothing.
    pub detail: String,
}

impl Status {
    pub fn headline(words: &str) -> Self {
        Self {
            headline: words.to_owned(),
            detail: String::new(),
        }
    }
}

/// What is being played, and how far it has come: "Normal · Move 12 · Par 31".
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub mode: String,
    pub count: String,
    /// It takes the place of those two, wherever the players are not on show with their scores.
    pub score: Option<String>,
    pub is_assisted: bool,
    pub tooltip: String,
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let help = if self.is_assisted {
            tr!("2 stars at most")
        } else {
            ""
        };
        let parts = match &self.score {
            Some(score) => [score, "", help],
            None => [&self.mode, &self.count, help],
        };
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        f.write_str(&parts.join(" · "))
    }
}

/// What a screen reader says after the name of the cursor's square, whenever this changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Speech {
    pub text: String,
    /// It goes up to have the same text said again.
    pub repeats: u64,
}

/// Which of the window's buttons, menu items and shortcuts are live.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Buttons {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_move: bool,
    pub can_hint: bool,
    /// Whether anything lies over the board, or stands in for the game on it.
    pub can_dismiss: bool,
    /// Whether the board is a maze or streets, to be edited and saved.
    pub has_level: bool,
    pub can_print: bool,
    pub can_picture: bool,
    pub zoom: Zoom,
    /// Whether the footer's main button is a likely next step, as it is after an ending.
    pub is_main_suggested: bool,
}

/// The ways in which a board can be zoomed now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Zoom {
    #[default]
    Neither,
    In,
    Out,
    Both,
}
