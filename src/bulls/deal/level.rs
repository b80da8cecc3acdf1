//! The kinds of deal, their four levels, and the numbers of each.

use clap::ValueEnum;
use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

use crate::bulls::{Limit, Parameters};
use crate::geometry::Size;
use crate::text::tr;

/// Game ids hold these by their place.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Sequence, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

/// Game ids hold these by their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Sequence, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DealMode {
    // The herd alone.
    Classic,
    // The herd behind, and strays ahead.
    Festival,
    // Strays alone.
    Lure,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// As `--level` takes it.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => tr!("Easy"),
            Self::Normal => tr!("Normal"),
            Self::Hard => tr!("Hard"),
            Self::Expert => tr!("Expert"),
        }
    }
}

impl DealMode {
    pub fn all() -> impl Iterator<Item = Self> {
        enum_iterator::all()
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => tr!("Classic"),
            Self::Festival => tr!("Festival"),
            Self::Lure => tr!("Lure"),
        }
    }

    /// "Festival: Easy".
    pub fn title_at(self, level: Level) -> String {
        tr!(
            "{mode}: {level}",
            mode = self.title(),
            level = level.title()
        )
    }

    pub fn parameters(self, level: Level) -> Parameters {
        let (bulls, speed, head_start) = match (self, level) {
            (Self::Classic, Level::Easy) => (2, 2, 6),
            (Self::Classic, Level::Normal) => (3, 2, 5),
            (Self::Classic, Level::Hard) => (4, 2, 4),
            (Self::Classic, Level::Expert) => (5, 3, 5),
            (Self::Festival, Level::Easy) => (1, 2, 8),
            (Self::Festival, Level::Normal) => (2, 2, 5),
            (Self::Festival, Level::Hard) => (3, 2, 5),
            (Self::Festival, Level::Expert) => (4, 2, 5),
            (Self::Lure, _) => (0, 2, 0),
        };
        Parameters {
            bulls,
            speed,
            head_start,
        }
    }

    pub fn strays(self, level: Level) -> usize {
        match self {
            Self::Classic => 0,
            Self::Festival => [2, 3, 3, 4][level as usize],
            Self::Lure => [1, 2, 2, 3][level as usize],
        }
    }

    pub fn size(self, level: Level) -> Size {
        match (self, level) {
            (Self::Classic, _) => Limit::DEFAULT_SIZE,
            (Self::Festival, _) => Size::new(11, 19),
            (Self::Lure, Level::Easy) => Size::new(7, 9),
            (Self::Lure, Level::Normal | Level::Hard) => Size::new(8, 11),
            (Self::Lure, Level::Expert) => Size::new(9, 13),
        }
    }

    /// None for custom parameters, and for a lure, whose levels all have the same.
    pub fn level_of(self, parameters: Parameters) -> Option<Level> {
        let mut levels = Level::ALL.into_iter().filter(|_| self != Self::Lure);
        levels.find(|&level| self.parameters(level) == parameters)
    }
}
