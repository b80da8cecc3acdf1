//! The four levels, and what streets must be like to be dealt at each.

use clap::ValueEnum;

use super::Parameters;
use crate::text::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, enum_iterator::Sequence)]
pub(crate) enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
}

/// What a deal asks of one map. It is stricter than what the level promises on average,
/// because a map that passes a short simulation has often been lucky in it.
#[derive(Clone, Copy)]
pub(super) struct DealTarget {
    pub beeline_at_most: f64,
    pub careful_at_least: f64,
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

    pub fn parameters(self) -> Parameters {
        let (bulls, speed, head_start) = match self {
            Self::Easy => (2, 2, 6),
            Self::Normal => (3, 2, 5),
            Self::Hard => (4, 2, 4),
            Self::Expert => (5, 3, 5),
        };
        Parameters {
            bulls,
            speed,
            head_start,
        }
    }

    /// None for custom parameters.
    pub fn of(parameters: Parameters) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|level| level.parameters() == parameters)
    }

    pub(super) fn target(self) -> DealTarget {
        let (beeline_at_most, careful_at_least) = match self {
            Self::Easy => (0.6, 0.93),
            Self::Normal => (0.24, 0.77),
            Self::Hard => (0.1, 0.49),
            Self::Expert => (0.05, 0.35),
        };
        DealTarget {
            beeline_at_most,
            careful_at_least,
        }
    }
}
