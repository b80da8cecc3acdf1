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
    pub is_assisted: bool,
}

/// One for a win. Without help, two within a quarter over par, and three at par.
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
    pub fn most_for_two_stars(par: usize) -> usize {
        par + par.div_ceil(4)
    }

    pub fn stars(&self) -> Stars {
        Stars(match self.par.filter(|_| !self.is_assisted) {
            _ if self.ending != Ending::Won => 0,
            Some(par) if self.moves <= par => 3,
            Some(par) if self.moves <= Self::most_for_two_stars(par) => 2,
            _ => 1,
        })
    }
}
