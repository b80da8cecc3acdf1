//! The worth of a position with perfect play.

use std::fmt;
use std::ops::Neg;

/// For the side to move: 0 is a tie, a win is 22 minus the discs that the winner
/// has played by the end, and a loss is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub i32);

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
