//! A line of best play, which comes onto the rack one numbered disc at a time.

use std::time::Duration;

use super::input::FourInput;
use super::reasons::answer;
use crate::controller::view::Offer;
use crate::four::{BestMove, Board, Colour, Column, Engine, play_out};
use crate::play::{Cancel, Cancelled, Game};
use crate::text::tr;

/// From one disc to the next, and the same in the rest of a long line.
const PAUSE: Duration = Duration::from_millis(420);
const SHORT_PAUSE: Duration = Duration::from_millis(250);
/// A win in 7. Nobody follows a longer line at one go, so that stops after its first discs.
const LONGEST_AT_ONCE: usize = 13;
const FIRST_DISCS: usize = 8;

/// What the move that begins a line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstMove {
    Hinted,
    /// It is a real disc already, so the ghosts begin with the reply.
    Wrong,
}

#[derive(Default)]
pub(super) struct Ghosts {
    moves: Vec<Column>,
    /// The reply that refutes the first move, and whose it is.
    refutation: Option<(BestMove, Colour)>,
    shown: usize,
    /// How many discs are to be shown.
    wanted: usize,
}

impl Ghosts {
    /// `board` is without the first move. No disc is shown yet.
    pub fn find(
        mut board: Board,
        first: Column,
        kind: FirstMove,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut moves = play_out(Engine::shared(), &board, first, cancel)?;
        board.play(first).expect("it has just been played out");
        let mut refutation = None;
        if kind == FirstMove::Wrong {
            moves.remove(0);
            if let Some(&reply) = moves.first() {
                let reply = BestMove::explain(Engine::shared(), &board, reply, cancel)?;
                refutation = Some((reply, board.to_move()));
            }
        }
        let wanted = if moves.len() > LONGEST_AT_ONCE {
            FIRST_DISCS
        } else {
            moves.len()
        };
        Ok(Self {
            moves,
            refutation,
            shown: 0,
            wanted,
        })
    }

    pub fn want_all(&mut self) {
        self.wanted = self.moves.len();
    }

    pub fn show_one_more(&mut self) {
        self.shown = (self.shown + 1).min(self.wanted);
    }

    /// None once all that are wanted are on show.
    pub fn pause_before_next(&self) -> Option<Duration> {
        if self.shown == self.wanted {
            None
        } else if self.wanted > LONGEST_AT_ONCE {
            Some(SHORT_PAUSE)
        } else {
            Some(PAUSE)
        }
    }

    pub fn on_show(&self) -> &[Column] {
        &self.moves[..self.shown]
    }

    pub fn offer_of_rest(&self) -> Option<Offer> {
        (self.wanted < self.moves.len())
            .then(|| Offer::new(tr!("Show the Rest"), FourInput::ShowRestOfLine))
    }

    /// Why the line's first move is bad.
    pub fn refutation(&self) -> Option<String> {
        let (reply, colour) = self.refutation?;
        Some(answer(reply, colour))
    }

    pub fn spoken(&self) -> Option<String> {
        let columns: Vec<_> = self.moves[..self.wanted]
            .iter()
            .map(Column::to_string)
            .collect();
        (!columns.is_empty())
            .then(|| tr!("The line goes: {columns}.", columns = columns.join(", ")))
    }
}
