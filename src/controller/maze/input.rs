//! All that can happen to a maze in play.

use super::guide::Finding;
use crate::controller::shared::{Answer, Command};
use crate::geometry::Direction;
use crate::maze::{Level, OpenMaze, Recipe};
use crate::store::Record;

#[derive(Clone)]
pub(crate) enum MazeInput {
    Command(Command),
    /// A maze from a file, an id or the editor, and the moves to play in it.
    Begin(Box<OpenMaze>, Vec<Direction>),
    /// The file of the maze in play has changed.
    Reload(Box<OpenMaze>),
    EndPlayTest,
    AskForRecipe,
    Generate(Recipe),
    DealAt(Level),
    DealForLantern,
    /// To the last move from which a stranded player could win.
    GoBack,
    ShowMessagesRead,
    /// A win that was recorded before its par was known.
    Rated(Record),
    Found(Answer<Finding>),
}
