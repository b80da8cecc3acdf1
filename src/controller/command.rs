//! All that a player can ask for, whether by a key, a menu or a button.

use std::any::Any;
use std::fmt::Debug;
use std::path::PathBuf;
use std::rc::Rc;

use crate::design::Format;
use crate::geometry::Direction;
use crate::pack::{Campaign, LevelFile};
use crate::play::Date;

/// The app sees each command first, then the game loop, and then the controller.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    // For a controller
    Arrow(Direction),
    /// The repeat of a key that is held down, which a game may ignore.
    HeldArrow(Direction),
    Wait,
    HeldWait,
    /// Takes the card's main button, or else clicks the square under the cursor.
    Enter,
    /// A digit, or a letter in lower case.
    Character(char),
    Hint,
    /// Begins the same deal again.
    Restart,
    /// Begins another deal like the one in play.
    NewGame,
    /// Begins one of the game's lessons, counted from 0.
    Lesson(usize),
    /// Moves as `--moves` takes them.
    PlayMoves(String),
    /// Comes closer by so many steps, or goes further away.
    Zoom(isize),
    /// Puts away whatever lies on top.
    Dismiss,
    ShowCard,
    /// Copies the game, for someone else to paste.
    Share,
    /// What only one game understands. It goes to that game, whichever is on show.
    Own(AnyInput),

    // For the game loop
    Undo,
    Redo,
    MoveCursor(Direction),
    /// Tab has reached the board.
    DrawCursor,

    // For the app
    /// By its name, as `--game` takes it.
    ShowGame(&'static str),
    ShowPlayPage(PlayPart),
    /// Leaves the *Play* page for the board.
    Continue,
    /// Plays the challenge of that day, or with none today's.
    Daily(Option<Date>),
    CopyDaily(Date),
    ClearRecords,
    /// Begins a level of a campaign, of a pack or of the shelf.
    PlayLevel(LevelFile),
    Shelf(ShelfCommand),
    ChooseFile,
    ChoosePack,
    /// Writes the editor's work to its file. Any other level goes on the shelf.
    Save,
    SaveAs,
    /// Saves a maze with no title, for other programs.
    ExportPlain,
    /// The pack on show, or else the level.
    Print,
    SavePicture,
    CopyPicture,
    /// Opens Preferences at the page of the game on show, if it has one.
    Preferences,
    /// The same, as a way to begin a game.
    SetUp,
    Themes,
    /// Opens the editor on the game in play. In the editor it begins a play test.
    Edit,
    /// Opens the editor on a blank board.
    Draw(Format),
    PlayTest,
    LeaveEditor,
    LeaveAnalysis,
}

/// The *Play* page, and the pages that lie behind it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayPart {
    Front,
    /// With none, the one that suits the board.
    Pack(Option<PackId>),
    Shelf,
    /// With the calendar at that day's month, or with none at today's.
    Daily(Option<Date>),
    Records,
    Opponents,
    /// With the number of its page, from 0.
    PastGames(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PackId {
    Campaign(Campaign),
    Lessons,
    Folder(PathBuf),
    /// Files that were opened together.
    Files(Vec<PathBuf>),
}

impl PackId {
    /// One path is a folder, and more are files.
    pub fn of_paths(mut paths: Vec<PathBuf>) -> Option<Self> {
        match paths.len() {
            0 | 1 => paths.pop().map(Self::Folder),
            _ => Some(Self::Files(paths)),
        }
    }

    pub fn paths(&self) -> &[PathBuf] {
        match self {
            Self::Folder(folder) => std::slice::from_ref(folder),
            Self::Files(files) => files,
            Self::Campaign(_) | Self::Lessons => &[],
        }
    }
}

/// What can be done with a level's file, or with a pack's folder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShelfCommand {
    Edit(PathBuf),
    Rename(PathBuf),
    Duplicate(PathBuf),
    /// The first takes the place of the second.
    Reorder(PathBuf, PathBuf),
    /// A file, into a folder.
    Move(PathBuf, PathBuf),
    /// With a first level to move into it, if any.
    NewPack(Option<PathBuf>),
    RenamePack(PathBuf),
    /// Copies a pack onto the shelf.
    Keep(PackId),
    /// Copies a pack to a folder that the player chooses.
    CopyOut(PackId),
    Trash(PathBuf),
    ShowFolder(PathBuf),
}

impl From<ShelfCommand> for Command {
    fn from(command: ShelfCommand) -> Self {
        Self::Shelf(command)
    }
}

impl Command {
    /// Whether the player goes on with the game on show, or begins another there.
    pub fn plays(&self) -> bool {
        match self {
            Self::Arrow(_)
            | Self::Wait
            | Self::Enter
            | Self::Character(_)
            | Self::Hint
            | Self::Restart
            | Self::NewGame
            | Self::Lesson(_)
            | Self::PlayLevel(_)
            | Self::Undo
            | Self::Redo => true,
            Self::Own(input) => input.0.plays(),
            _ => false,
        }
    }

    /// What the repeats of its key send, if anything.
    pub fn held(self) -> Option<Self> {
        match self {
            Self::Arrow(way) => Some(Self::HeldArrow(way)),
            Self::Wait => Some(Self::HeldWait),
            Self::MoveCursor(_) => Some(self),
            _ => None,
        }
    }
}

/// The clicks, buttons and answers of one game, as an enum of its own.
pub(crate) trait Input: Any + Clone + Debug + PartialEq {
    /// As [`Command::plays`]. A pointer that only passes over the board does not.
    fn plays(&self) -> bool;
}

impl<I: Input> From<I> for Command {
    fn from(input: I) -> Self {
        Self::Own(AnyInput(Rc::new(input)))
    }
}

/// Any game's [`Input`], so that views and widgets can carry it without knowing the games.
#[derive(Clone, Debug)]
pub(crate) struct AnyInput(Rc<dyn DynInput>);

impl AnyInput {
    /// None if it is another game's.
    pub fn get<I: Input>(&self) -> Option<&I> {
        let input: &dyn Any = &*self.0;
        input.downcast_ref()
    }
}

impl PartialEq for AnyInput {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

/// The part of [`Input`] that works behind `dyn`.
trait DynInput: Any + Debug {
    fn plays(&self) -> bool;
    fn equals(&self, other: &AnyInput) -> bool;
}

impl<I: Input> DynInput for I {
    fn plays(&self) -> bool {
        Input::plays(self)
    }

    fn equals(&self, other: &AnyInput) -> bool {
        other.get() == Some(self)
    }
}
