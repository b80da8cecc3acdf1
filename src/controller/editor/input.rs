//! The clicks, keys, buttons and dialogs of the editor.

use super::original::Original;
use super::tool::Tool;
use crate::controller::command::Input;
use crate::controller::view::{Room, Spot};
use crate::geometry::{Direction, Position, Size};
use crate::maze::Colour;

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
    /// Builds on a side of the cursor's square.
    BuildSide(Direction),
    ChooseTool(Tool),
    ChooseColour(Colour),
    /// The fields of the form, as they were left.
    SetMessages(Position, Vec<String>),
    AskForSize,
    /// Asks first if anything would be cut off.
    Resize(Size),
    CutOff(Size),

    /// Starts afresh. Undo must not lead back to a maze that belongs to another file.
    Open(Original),
    /// Goes back to the maze as it was last opened or saved.
    Discard,
    /// The file has changed. Undo leads back to the maze as it was.
    Reload(Original),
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
    Resize(Size),
    /// So many walls and items lie outside this size.
    CutOff(Size, usize),
}
