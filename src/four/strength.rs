//! How well the Adaptive opponent plays: the five levels, with three steps between each two.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::play::Dice;

const STEPS_A_LEVEL: usize = 4;

/// From Beginner at 1 to Perfect.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    enum_iterator::Sequence,
)]
pub(crate) struct Strength(u8);

impl Strength {
    pub const MOST: usize = (Level::ALL.len() - 1) * STEPS_A_LEVEL + 1;
    /// Halfway from Easy to Medium.
    pub const FIRST: Self = Self(7);

    pub fn number(self) -> usize {
        usize::from(self.0).clamp(1, Self::MOST)
    }

    pub fn moved(self, steps: isize) -> Self {
        let number = self.number().saturating_add_signed(steps);
        Self(number.clamp(1, Self::MOST) as u8)
    }

    /// The levels that it lies between, which are the same if it is a level itself.
    pub fn between(self) -> (Level, Level) {
        let steps = self.number() - 1;
        (
            Level::ALL[steps / STEPS_A_LEVEL],
            Level::ALL[steps.div_ceil(STEPS_A_LEVEL)],
        )
    }

    /// Each step makes a quarter more of its moves as the stronger level does.
    pub(super) fn level_for_a_move(self, dice: &mut Dice) -> Level {
        let (weaker, stronger) = self.between();
        if dice.roll(STEPS_A_LEVEL) < (self.number() - 1) % STEPS_A_LEVEL {
            stronger
        } else {
            weaker
        }
    }
}
