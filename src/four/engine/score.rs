//! The worth of a position with perfect play.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use super::node::{SPACES, win_with_disc};
use crate::four::{Board, Outcome};

/// For the side to move: 0 is a tie, a win is 22 minus the discs that the winner
/// has played by the end, and a loss is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub i32);

/// A score in the terms of a player. The numbers count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    WinIn(usize),
    Tie,
    LossIn(usize),
}

/// One more than the discs that each player has.
const BEYOND_LAST_DISC: i32 = SPACES / 2 + 1;

impl Score {
    /// None unless the game is over.
    pub fn of_ending(board: &Board) -> Option<Self> {
        Some(match board.outcome()? {
            Outcome::Win(_) => Self(-win_with_disc(board.discs_played() as i32)),
            Outcome::Tie => Self(0),
        })
    }

    /// The least score that wins within so many moves, when `discs` are on the board.
    pub fn win_within(moves: usize, discs: usize) -> Self {
        Self((BEYOND_LAST_DISC - (discs / 2 + moves) as i32).max(1))
    }

    /// The least score that outlasts so many of the enemy's moves.
    pub fn surviving(moves: usize, discs: usize) -> Self {
        Self(1 - Self::win_within(moves, discs + 1).0)
    }

    /// Greater for a win, equal for a tie and less for a loss.
    pub fn result(self) -> Ordering {
        self.0.cmp(&0)
    }

    pub fn prospect(self, discs: usize) -> Prospect {
        let winners_discs = (BEYOND_LAST_DISC - self.0.abs()) as usize;
        match self.result() {
            Ordering::Greater => Prospect::WinIn(winners_discs - discs / 2),
            Ordering::Equal => Prospect::Tie,
            Ordering::Less => Prospect::LossIn(winners_discs - discs.div_ceil(2)),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
