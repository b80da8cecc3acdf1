//! The inputs that every game and the editor take.

use std::sync::Arc;

use crate::controller::view::{Room, Spot};
use crate::geometry::{Direction, Position};
use crate::store::{Records, Settings};

/// Each controller matches on all of these, so none can overlook one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Key(PlayKey),
    /// The repeat of a key that is held down, which a game may ignore.
    HeldKey(PlayKey),
    Click(Spot),
    /// With the other button, or a long touch.
    SecondaryClick(Spot),
    /// The pointer came to another square, or left the board.
    Hover(Option<Position>),
    /// A drag has come to another spot, or at first to the one where it began.
    Drag {
        began: Spot,
        spot: Spot,
    },
    Restart,
    NewGame,
    Hint,
    /// Begins a map of the tour or a maze of the campaign, counted from 0.
    Chapter(usize),
    Copy(CopyWhat),
    /// Moves as `--moves` takes them.
    PlayMoves(String),
    Settings(Settings),
    Records(Arc<Records>),
    Core(CoreCommand),
}

/// The commands that mean the same in every game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CoreCommand {
    /// The game has come on show. Until the first of these it starts no job about its position.
    Show,
    Undo,
    Redo,
    MoveCursor(Direction),
    /// Tab has reached the board.
    DrawCursor,
    /// A click or a drag is over.
    Release,
    Resize(Room),
    /// Puts the note away, or else folds the card.
    Dismiss,
    ShowCard,
    /// Comes closer to a maze by so many steps, or goes further away.
    Zoom(isize),
}

/// A key that plays, or the button that stands for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayKey {
    Arrow(Direction),
    Wait,
    /// Clicks the square under the cursor.
    Enter,
    /// W, A, S or D in the editor: a side of the cursor's square.
    Side(Direction),
    /// A digit, or a letter in lower case.
    Character(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CopyWhat {
    Game,
    GameWithMoves,
    /// The position in the game's own notation if it has one, and otherwise the game with its moves.
    Position,
}

impl Command {
    /// Whether the player goes on with the game on show, or begins another there.
    pub fn plays(&self) -> bool {
        matches!(
            self,
            Self::Key(_)
                | Self::Click(_)
                | Self::SecondaryClick(_)
                | Self::Drag { .. }
                | Self::Restart
                | Self::NewGame
                | Self::Hint
                | Self::Chapter(_)
                | Self::Core(CoreCommand::Undo | CoreCommand::Redo)
        )
    }
}

impl From<CoreCommand> for Command {
    fn from(command: CoreCommand) -> Self {
        Self::Core(command)
    }
}
