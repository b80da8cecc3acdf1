//! The clicks, buttons and dialogs of Key Maze.

use crate::controller::command::Input;
use crate::controller::view::Room;
use crate::geometry::Position;
use crate::maze::{Level, Recipe};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MazeInput {
    WalkTo(Position),
    SetRoom(Room),
    AskForRecipe,
    Generate(Recipe),
    DealAt(Level),
    DealForLantern,
    /// To the last move from which a stranded player could win.
    GoBack,
    ShowMessagesRead,
}

impl Input for MazeInput {
    fn plays(&self) -> bool {
        !matches!(self, Self::SetRoom(_))
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum MazeDialog {
    /// With the recipe that the form shows at first.
    NewMaze(Recipe),
    MessagesRead(Vec<String>),
}
