//! The rows of the records.

use enum_iterator::Sequence;

use crate::bulls::DealMode;
use crate::pack::Campaign;
use crate::text::tr;
use crate::{bulls, four, maze};

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Sequence)]
pub(crate) enum Category {
    Streets(DealMode, bulls::Level),
    CustomStreets,
    Computer(four::Level),
    Puzzle,
    Lessons,
    TwoPlayers,
    Campaign(Campaign),
    MazeAt(maze::Level),
    LanternMaze,
    GeneratedMaze,
    OtherMaze,
}

impl Category {
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = enum_iterator::all().collect();
        // Adaptive has one row, whatever its strength.
        all.dedup_by_key(|category| category.key());
        all
    }

    /// Those of the game with this name.
    pub fn all_of(game: &str) -> impl Iterator<Item = Self> {
        Self::all()
            .into_iter()
            .filter(move |category| category.game() == game)
    }

    /// The name of its game.
    pub fn game(self) -> &'static str {
        self.names().0
    }

    pub fn earns_stars(self) -> bool {
        self != Self::TwoPlayers
    }

    /// Its name in `records.json`, which must never change.
    pub(super) fn key(self) -> String {
        let (game, row) = self.names();
        match self {
            Self::Streets(DealMode::Festival, _) => format!("{game}/festival-{row}"),
            Self::Streets(DealMode::Lure, _) => format!("{game}/lure-{row}"),
            _ => format!("{game}/{row}"),
        }
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Streets(_, level) => ("bulls", level.name()),
            Self::Campaign(Campaign::Encierro) => ("bulls", "tour"),
            Self::Campaign(Campaign::Strays) => ("bulls", "strays"),
            Self::CustomStreets => ("bulls", "custom"),
            Self::Computer(level) => ("four", level.name()),
            Self::Puzzle => ("four", "puzzle"),
            Self::Lessons => ("four", "lessons"),
            Self::TwoPlayers => ("four", "two-players"),
            Self::Campaign(Campaign::Citadel) => ("maze", "campaign"),
            Self::Campaign(Campaign::Steer) => ("maze", "steer"),
            Self::MazeAt(level) => ("maze", level.name()),
            Self::LanternMaze => ("maze", "lantern"),
            Self::GeneratedMaze => ("maze", "generated"),
            Self::OtherMaze => ("maze", "other"),
        }
    }

    pub fn title(self) -> String {
        let title = match self {
            Self::Streets(mode, level) => return mode.title_at(level),

            Self::CustomStreets => tr!("Custom"),
            Self::Computer(level) => return level.character_with_title(),
            Self::Puzzle => tr!("Puzzles"),
            Self::Lessons => tr!("Lessons"),
            Self::TwoPlayers => tr!("Two Players"),
            Self::Campaign(campaign) => return campaign.title(),
            Self::MazeAt(level) => level.title(),
            Self::LanternMaze => tr!("By Lantern"),
            Self::GeneratedMaze => tr!("Custom"),
            Self::OtherMaze => tr!("Other mazes"),
        };
        title.into()
    }
}
