//! The clicks and buttons of Bull Run.

use crate::bulls::{DealMode, Level, RunSetUp};
use crate::controller::command::Input;
use crate::controller::view::{Room, Spot};
use crate::geometry::Position;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BullsInput {
    /// Takes a step, waits or toggles a wall.
    Click(Spot),
    ToggleStray(Position),
    /// A drag has come to another square, or at first to the one where it began.
    Drag {
        began: Spot,
        square: Position,
    },
    Release,
    /// The pointer has come to another spot, or left the board.
    Hover(Option<Spot>),
    SetRoom(Room),
    ChooseLevel(DealMode, Level),

    /// Another size needs new streets. Other changes keep them, and start the run again.
    Adjust(RunSetUp),
    /// To where the solver has found an escape.
    GoBack,
    /// Either of these stops a replay that is running.
    Replay,
    ReplayBest,
}

impl Input for BullsInput {
    fn plays(&self) -> bool {
        !matches!(
            self,
            Self::Release | Self::Hover(_) | Self::SetRoom(_) | Self::Adjust(_)
        )
    }
}
