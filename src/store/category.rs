//! The rows of the records.

use enum_iterator::Sequence;

use crate::text::tr;
use crate::{bulls, four};

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub(crate) enum Category {
    Streets(bulls::Level),
    Tour,
    CustomStreets,
    Computer(four::Level),
    Puzzle,
    TwoPlayers,
    Campaign,
    GeneratedMaze,
    OtherMaze,
}

impl Category {
    /// Those of the game with this name.
    pub fn all_of(game: &str) -> impl Iterator<Item = Self> {
        enum_iterator::all::<Self>().filter(move |category| category.names().0 == game)
    }

    /// Its name in `records.json`, which must never change.
    pub(super) fn key(self) -> String {
        let (game, row) = self.names();
        format!("{game}/{row}")
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Streets(level) => ("bulls", level.name()),
            Self::Tour => ("bulls", "tour"),
            Self::CustomStreets => ("bulls", "custom"),
            Self::Computer(level) => ("four", level.name()),
            Self::Puzzle => ("four", "puzzle"),
            Self::TwoPlayers => ("four", "two-players"),
            Self::Campaign => ("maze", "campaign"),
            Self::GeneratedMaze => ("maze", "generated"),
            Self::OtherMaze => ("maze", "other"),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Streets(level) => level.title(),
            Self::Tour => tr!("The Encierro"),
            Self::CustomStreets => tr!("Custom"),
            Self::Computer(level) => level.title(),
            Self::Puzzle => tr!("Puzzles"),
            Self::TwoPlayers => tr!("Two Players"),
            Self::Campaign => tr!("The Citadel"),
            Self::GeneratedMaze => tr!("Generated mazes"),
            Self::OtherMaze => tr!("Other mazes"),
        }
    }
}
