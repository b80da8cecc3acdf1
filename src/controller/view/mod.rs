//! What a controller has to show: plain data, with every word and CSS class decided.

mod scene;
mod shape;
mod viewport;
pub(crate) mod words;

pub(crate) use scene::{Cell, Class, Part, Scene, Spot, arriving, facing};
pub(crate) use shape::Shape;
pub(super) use viewport::Viewport;

use crate::geometry::Position;

/// `P` is the panel: what stands around this game's board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View<P> {
    pub scene: Scene,
    pub cursor: Cursor,
    pub status: Status,
    pub speech: Speech,
    pub buttons: Buttons,
    pub panel: P,
}

impl<P> View<P> {
    pub fn map_panel<Q>(self, wrap: impl FnOnce(P) -> Q) -> View<Q> {
        View {
            scene: self.scene,
            cursor: self.cursor,
            status: self.status,
            speech: self.speech,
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

/// What the window writes about a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Status {
    /// What has just happened.
    pub headline: String,
    /// What is near, or what to do next.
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
}
