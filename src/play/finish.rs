//! How a game ended for its player.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Won,
    Tied,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finish {
    pub ending: Ending,
    pub moves: usize,
    pub par: Option<usize>,
    /// The moves over par that cost no star, where the par takes luck.
    pub margin: usize,
    pub is_assisted: bool,
}

/// One for a win. Without help, three within the margin over par, and two within a quarter more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stars(u8);

impl Stars {
    pub const MOST: usize = 3;

    pub fn count(self) -> usize {
        usize::from(self.0).min(Self::MOST)
    }
}

impl std::fmt::Display for Stars {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}{}",
            "★".repeat(self.count()),
            "☆".repeat(Self::MOST - self.count())
        )
    }
}

impl Finish {
    /// The most moves that earn three stars, and two.
    pub fn most_moves(&self) -> Option<(usize, usize)> {
        let three = self.par? + self.margin;
        Some((three, three + three.div_ceil(4)))
    }

    pub fn stars(&self) -> Stars {
        Stars(match self.most_moves().filter(|_| !self.is_assisted) {
            _ if self.ending != Ending::Won => 0,
            Some((three, _)) if self.moves <= three => 3,
            Some((_, two)) if self.moves <= two => 2,
            _ => 1,
        })
    }
}
