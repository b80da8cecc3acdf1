//! The rows of the records.

use crate::text::tr;
use crate::{bulls, four};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Its name in `records.json`, which must never change.
    pub(super) fn key(self) -> String {
        match self {
            Self::Streets(level) => format!("bulls/{}", level.name()),
            Self::Tour => "bulls/tour".into(),
            Self::CustomStreets => "bulls/custom".into(),
            Self::Computer(level) => format!("four/{}", level.name()),
            Self::Puzzle => "four/puzzle".into(),
            Self::TwoPlayers => "four/two-players".into(),
            Self::Campaign => "maze/campaign".into(),
            Self::GeneratedMaze => "maze/generated".into(),
            Self::OtherMaze => "maze/other".into(),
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
