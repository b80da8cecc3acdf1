//! A player who can no longer win, and the way back.

use super::input::MazeInput;
use crate::controller::view::{Note, Offer, words};
use crate::geometry::Position;
use crate::maze::{Check, OpenMaze};
use crate::play::{Game, History};
use crate::text::tr;

/// The last position from which there was a way out.
#[derive(Clone, Copy)]
pub(super) struct WayBack {
    pub moves: usize,
    square: Position,
}

impl WayBack {
    /// None unless the player is stranded.
    pub fn find(history: &History<OpenMaze>, check: &Check) -> Option<Self> {
        if !check.is_stranded(&history.game().game) {
            return None;
        }
        let mut game = history.start().game.clone();
        for way in history.moves() {
            let moves = game.moves();
            let square = game.player().position();
            game.play(way).ok()?;
            if check.is_stranded(&game) {
                return Some(Self { moves, square });
            }
        }
        None
    }

    pub fn cause(self) -> String {
        tr!("Move {number} left no way out.", number = self.moves + 1)
    }

    pub fn note(self) -> Note {
        let label = words::go_back_to(self.moves);
        let note = Note::new(self.cause()).about(self.square);
        note.offering(Offer::new(label, MazeInput::GoBack))
    }
}
