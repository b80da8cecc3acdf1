//! All that can happen in the editor.

use super::original::Original;
use super::tool::Tool;
use crate::controller::shared::{Answer, Command, CopyWhat};
use crate::geometry::{Position, Size};
use crate::maze::{Check, Colour};
use crate::share::GameId;

#[derive(Clone)]
pub(crate) enum EditorInput {
    Command(Command),
    /// Starts afresh. Undo must not lead back to a maze that belongs to another file.
    Open(Original),
    /// Goes back to the maze as it was last opened or saved.
    Discard,
    /// Its file has changed. Undo leads back to the maze as it was.
    Reload(Original),
    /// Undoes every edit since the last restart.
    RewindRound,
    /// This has been written to its file. More edits may have been made meanwhile.
    Saved(Original),
    ChooseTool(Tool),
    ChooseColour(Colour),
    /// The fields of the form, as they were left.
    SetMessages(Position, Vec<String>),
    AskForSize,
    /// Asks first if anything would be cut off.
    Resize(Size),
    CutOff(Size),
    Checked(Answer<Check>),
    /// The id of a large maze, which is made in the background.
    IdMade(Answer<(GameId, CopyWhat)>),
}
