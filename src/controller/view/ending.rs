//! The last turn of a game is shown in order: the moves, how it ended, and the card.

use std::time::Duration;

use super::{Status, View};

/// How long an ending is seen before its card comes.
const TIME_FOR_ENDING: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Moves,
    Ending,
    /// The whole view, as it stays.
    Card,
}

impl View {
    pub fn has_ending(&self) -> bool {
        self.card.is_some() || self.scene.has_ending()
    }

    /// The acts that follow the moves, each with the pause before it. None if nothing has moved.
    pub fn later_acts(&self) -> Option<[(Duration, Act); 2]> {
        let moves = self.scene.motion_time;
        (!moves.is_zero()).then_some([(moves, Act::Ending), (TIME_FOR_ENDING, Act::Card)])
    }

    /// Without what is still to come. A screen reader is told all at once.
    pub fn during(mut self, act: Act) -> Self {
        if act != Act::Card && self.card.take().is_some() {
            // The card is about to take the accent.
            self.buttons.is_main_suggested = false;
        }
        if act == Act::Moves {
            self.scene.hide_ending();
            self.status = Status::default();
        }
        self
    }
}
