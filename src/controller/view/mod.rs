//! What a controller has to show: plain data, with every word and CSS class decided.

mod choice;
mod overlays;
mod scene;
mod shape;
mod sketch;
mod viewport;
pub(crate) mod words;

pub(crate) use choice::{Choice, FourChoice, Mode, Modes, Offer, Switch};
pub(crate) use overlays::{Card, Note};
pub(crate) use scene::{Cell, Class, Part, Scene, Spot, arriving, facing};
pub(crate) use shape::Shape;
pub(crate) use sketch::Sketch;
pub(crate) use viewport::Room;
pub(super) use viewport::{Viewport, hidden_sides};

use crate::geometry::Position;
use crate::share::DealKey;
use crate::text::tr;

/// `P` is the panel: what stands around this game's board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View<P> {
    pub scene: Scene,
    pub cursor: Cursor,
    pub status: Status,
    pub progress: Progress,
    pub speech: Speech,
    pub note: Option<Note>,
    pub card: Option<Card>,
    /// A thumbnail of a board that is only partly on show.
    pub overview: Option<Sketch>,
    pub deal: Option<DealKey>,
    pub buttons: Buttons,
    pub panel: P,
}

impl<P> View<P> {
    pub fn map_panel<Q>(self, wrap: impl FnOnce(P) -> Q) -> View<Q> {
        View {
            scene: self.scene,
            cursor: self.cursor,
            status: self.status,
            progress: self.progress,
            speech: self.speech,
            note: self.note,
            card: self.card,
            overview: self.overview,
            deal: self.deal,
            buttons: self.buttons,
            panel: wrap(self.panel),
        }
    }
}

/// The square that has the keyboard's focus, and so the one that a screen reader reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cursor {
    pub square: Position,
    /// It is drawn only for someone who is steering it. Otherwise it follows play unseen.
    pub is_drawn: bool,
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
            tr!("Assisted")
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

/// Which of the buttons that every game has are live.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Buttons {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub can_move: bool,
    pub zoom: Zoom,
    /// Not where the main button would lead away from what the player is in the middle of.
    pub is_main_accented: bool,
}

/// The ways in which a board can be zoomed now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    Neither,
    In,
    Out,
    Both,
}
