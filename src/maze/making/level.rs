//! How much thought a dealt maze asks for.

use clap::ValueEnum;
use enum_iterator::Sequence;
use serde::{Deserialize, Serialize};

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
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// As `--level` takes it.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => tr!("Easy"),
            Self::Normal => tr!("Normal"),
            Self::Hard => tr!("Hard"),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => tr!("A few rooms, and one thing to think about."),
            Self::Normal => tr!("The nearest key is not always the best."),
            Self::Hard => tr!("More rooms, more keys, and more ways to go wrong."),
        }
    }
}
