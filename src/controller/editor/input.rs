//! The clicks, keys, buttons and dialogs of the editor.

use std::path::PathBuf;

use super::original::Original;
use super::palette::Tool;
use crate::controller::command::Input;
use crate::controller::view::{Form, Room, Spot};
use crate::geometry::{Direction, Position, Size};
use crate::maze::Colour;
use crate::play::Credits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorInput {
    Click(Spot),
    /// A drag has come to another spot, or at first to the one where it began.
    Drag {
        began: Spot,
        spot: Spot,
    },
    Release,
    SetRoom(Room),
    /// Builds on a side of the cursor's square, in a maze.
    BuildSide(Direction),
    ChooseTool(Tool),
    ChooseColour(Colour),
    /// The fields of the form, as they were left.
    SetMessages(Position, Vec<String>),
    AskForDetails,
    /// Asks first if anything would be cut off.
    SetDetails(Form),
    SetCredits(Credits),
    CutOff(Size),

    /// Starts afresh. Undo must not lead back to a level that belongs to another file.
    Open(Original),
    /// Goes back to the level as it was last opened or saved.
    Discard,
    /// The file has changed. Undo leads back to the level as it was.
    Reload(Original),
    /// The file has another name or folder, and now holds this title and author.
    Moved(PathBuf, Credits),
    /// Undoes every edit since the last restart.
    RewindRound,
    /// This has been written to its file. More edits may have been made meanwhile.
    Saved(Original),
}

impl Input for EditorInput {
    fn plays(&self) -> bool {
        matches!(
            self,
            Self::Click(_) | Self::Drag { .. } | Self::BuildSide(_)
        )
    }
}

/// Each with what it shows at first.
#[derive(Debug, PartialEq)]
pub(crate) enum EditorDialog {
    EditMessages(Position, Vec<String>),
    Details(Form),
    /// So many walls and items lie outside this size.
    CutOff(Size, usize),
}
