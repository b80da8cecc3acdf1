//! All that can happen to the app.

use std::path::PathBuf;

use super::games::{GameKind, PageInput};
use super::launch::Launch;
use super::play_page::PlayPart;
use super::reading::{Opened, Reread};
use crate::controller::editor::Original;
use crate::controller::shared::{Answer, Command};
use crate::controller::view::Choice;
use crate::play::Date;
use crate::share::Start;
use crate::store::{FileError, Settings};

#[derive(Clone)]
pub(crate) enum AppInput {
    /// For the page that is on show.
    Command(Command),
    /// For one page, whether or not it is on show.
    Page(PageInput),
    ShowGame(GameKind),
    /// The controller has no clock.
    Today(Date),
    Settings(Settings),
    /// The size is the one that the window has when it is not maximised.
    WindowChanged {
        size: Option<[u16; 2]>,
        is_maximised: bool,
    },
    Launch(Launch),
    /// A command line that makes no sense, for this reason.
    RefuseLaunch(String),
    /// A game that has been read or dealt, and the moves that the command line adds.
    Begin(Box<Start>, String),
    OpenFile(PathBuf),
    Paste(String),
    Choose(Choice),
    ShowPlayPage(PlayPart),
    ClearRecords,
    /// The screen has been touched.
    Touched,
    AskForPreferences {
        opens_on_bulls: bool,
    },
    /// Opens the editor on the maze in play. In the editor it is a play test.
    EditThisMaze,
    DrawMaze,
    Edit(Original),
    ShowEditor,
    PlayTest,
    LeaveEditor,
    /// Shows the maze in play, and keeps the editor's work for later.
    HideEditor,
    /// The editor's maze has been written to its file.
    Saved(Original),
    /// One of the view's `watched_files` has been written.
    FilesChanged,
    /// With the moves that the command line adds.
    Opened(Answer<(Opened, String)>),
    OpeningIsSlow(Answer<()>),
    Reread(Answer<Vec<Result<Reread, FileError>>>),
    /// A saved game has been read, but for these files.
    Read(Answer<Vec<FileError>>),
    ReadingIsSlow(Answer<()>),
}
