//! The worth of a position with perfect play.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use super::node::SPACES;

/// For the side to move: 0 is a tie, a win is 22 minus the discs that the winner
/// has played by the end, and a loss is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub i32);

impl Score {
    /// Greater for a win, equal for a tie and less for a loss.
    pub fn result(self) -> Ordering {
        self.0.cmp(&0)
    }

    /// How many more discs the winner plays, when `discs` are on the board.
    pub fn moves_to_end(self, discs: usize) -> Option<usize> {
        let played = match self.result() {
            Ordering::Greater => discs / 2,
            Ordering::Equal => return None,
            Ordering::Less => discs.div_ceil(2),
        };
        Some((SPACES / 2 + 1 - self.0.abs()) as usize - played)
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
