//! What a puzzle, a lesson or an old mistake asks of the side to move.

use serde::{Deserialize, Serialize};

use crate::four::engine::Score;
use crate::four::{Engine, Node};
use crate::play::{Cancel, Cancelled};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// Make four within so many moves.
    WinIn(usize),
    /// Make four, however long it takes.
    Win,
    /// Find the one move that does not lose. The others lose within so many.
    Save(usize),
    /// Make so many moves that keep the win, or the tie if there is no win.
    Hold(usize),
    /// Make a move after which the enemy cannot win within so many.
    Outlast(usize),
}

impl Goal {
    /// What every move has to score, when the goal is set in `start`.
    pub(in crate::four) fn least_score(
        self,
        engine: &Engine,
        start: &Node,
        cancel: &Cancel,
    ) -> Result<Score, Cancelled> {
        Ok(match self {
            Self::WinIn(moves) => Score::win_within(moves, start.discs()),
            Self::Win => Score(1),
            Self::Save(_) => Score(0),
            Self::Outlast(moves) => Score::surviving(moves, start.discs()),
            Self::Hold(_) => Score(engine.score(start, cancel)?.0.clamp(0, 1)),
        })
    }

    /// How many right moves reach it, unless it takes four in a line.
    pub fn moves_to_hold(self) -> Option<usize> {
        match self {
            Self::WinIn(_) | Self::Win => None,
            Self::Save(_) | Self::Outlast(_) => Some(1),
            Self::Hold(moves) => Some(moves),
        }
    }
}
