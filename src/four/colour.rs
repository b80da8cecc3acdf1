//! The two sides.

use crate::play::Seed;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    Red,
    Black,
}

impl Colour {
    pub fn to_move_after(discs: usize) -> Self {
        if discs.is_multiple_of(2) {
            Self::Red
        } else {
            Self::Black
        }
    }

    /// Red for an even one.
    pub fn of_seed(seed: Seed) -> Self {
        Self::to_move_after((seed.0 % 2) as usize)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}
