//! How a game ended for its player.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Won,
    Tied,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub ending: Ending,
    pub moves: usize,
    /// The most moves that earn three stars. None until it has been worked out.
    pub par: Option<usize>,
    #[serde(rename = "assisted")]
    pub is_assisted: bool,
}

/// Three at par with no help, two within a quarter over par, and one for any other win.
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
    pub fn stars(&self) -> Stars {
        Stars(match self.par {
            _ if self.ending != Ending::Won => 0,
            Some(par) if self.moves <= par && !self.is_assisted => 3,
            Some(par) if self.moves <= par.saturating_add(par.div_ceil(4)) => 2,
            _ => 1,
        })
    }
}
