//! What the solver has found during a run: the par, the grade, a hint, the move that doomed the run,
//! and a replay.

use std::collections::VecDeque;

use crate::bulls::{Hint, Move, Run, Survey};
use crate::play::Game;

#[derive(Default)]
pub(super) struct Coach {
    /// The start that `survey` is about, or will be.
    pub surveyed: Option<Run>,
    pub survey: Option<Survey>,
    pub hint: Option<Hint>,
    /// Hints keep to this route while it still leads out.
    pub last_route: Vec<Move>,
    /// After a goring, where the last escape was.
    pub doom: Option<Hint>,
    pub replay: Option<Replay>,
    /// Whether the player has asked to see the best route.
    pub shows_best: bool,
}

impl Coach {
    pub fn forget_position(&mut self) {
        self.hint = None;
        self.doom = None;
        self.replay = None;
        self.shows_best = false;
    }

    pub fn par(&self) -> Option<usize> {
        self.survey.as_ref()?.par
    }

    pub fn best_route(&self) -> Option<&[Move]> {
        self.survey.as_ref()?.escape.route()
    }

    /// How many moves are left after going back to the last escape, if that has been found.
    pub fn way_back(&self) -> Option<usize> {
        match self.hint.as_ref().or(self.doom.as_ref()) {
            Some(&Hint::GoBack { moves, .. }) => Some(moves),
            _ => None,
        }
    }

    pub fn set_hint(&mut self, hint: Hint) {
        if let Hint::Route(route) = &hint {
            self.last_route.clone_from(route);
        }
        self.hint = Some(hint);
    }
}

/// A run that is on the board in place of the game.
pub(super) struct Replay {
    pub run: Run,
    moves_left: VecDeque<Move>,
}

impl Replay {
    pub fn new(run: Run, moves: Vec<Move>) -> Self {
        Self {
            run,
            moves_left: moves.into(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.moves_left.is_empty()
    }

    /// With any edits that came before it.
    pub fn play_turn(&mut self) {
        while let Some(next) = self.moves_left.pop_front() {
            self.run.play(next).expect("a move once accepted replays");
            if !next.is_edit() {
                break;
            }
        }
    }
}
