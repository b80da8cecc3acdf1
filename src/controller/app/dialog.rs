//! What the app can ask the player, in a window of its own.

use super::games::{GameDialog, GameKind, GamePreferences};
use super::legend::LegendForm;
use super::paper::Printable;
use super::shelf::Naming;
use crate::controller::command::PackId;
use crate::controller::editor::Original;
use crate::controller::view::Form;

pub(crate) enum Dialog {
    Game(GameDialog),
    ChooseFile,
    ChoosePack,
    /// Asks for the folder that a copy of this pack goes into.
    CopyPack(PackId),
    Name(Form, Naming),
    Legend(Box<LegendForm>),
    Print(Printable),
    ClearRecords,
    Preferences {
        games: GamePreferences,
        /// With none, or a game that has no page there, it opens on the themes.
        opens_on: Option<GameKind>,
    },
    /// Asks whatever it takes to write the editor's work to a file.
    SaveWork(Destination),
    /// Asks what to do with the editor's unsaved work. Unless that is cancelled, the app goes on.
    UnsavedWork(AfterEditing),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Destination {
    /// The file that the work came from, or else the shelf.
    Usual,
    Chosen,
}

/// What would take the place of the editor's work.
#[derive(Clone)]
pub(crate) enum AfterEditing {
    Edit(Original),
    Leave,
}
