//! The games of one category, counted.

use serde::{Deserialize, Serialize};

use crate::play::Ending;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub longest_streak: u32,
    /// The win nearest to its par, as version 1 has it. It is kept, and not shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Best {
    moves: usize,
    par: usize,
}

impl Tally {
    pub fn played(self) -> u64 {
        u64::from(self.won) + u64::from(self.tied) + u64::from(self.lost)
    }

    pub(super) fn with_earlier(self, earlier: Self) -> Self {
        Self {
            won: self.won.saturating_add(earlier.won),
            tied: self.tied.saturating_add(earlier.tied),
            lost: self.lost.saturating_add(earlier.lost),
            longest_streak: self.longest_streak.max(earlier.longest_streak),
            ..self
        }
    }

    pub(super) fn count(&mut self, ending: Ending) {
        let count = match ending {
            Ending::Won => &mut self.won,
            Ending::Tied => &mut self.tied,
            Ending::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);

        self.streak = match ending {
            Ending::Won => self.streak.saturating_add(1),
            Ending::Tied | Ending::Lost => 0,
        };
        self.longest_streak = self.longest_streak.max(self.streak);
    }
}
