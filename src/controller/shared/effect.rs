//! What a controller asks the program around it to do.

use super::job::Job;
use crate::four::{PlayerNames, Training};
use crate::geometry::{Position, Size};
use crate::maze::Recipe;
use crate::share::DealKey;
use crate::store::{FileError, Record};

/// `I` is the input as which an answer comes back.
pub(crate) enum Effect<I> {
    Run(Job<I>),
    /// Runs a job that opens a file or an id. A later launch that asked for it waits for it.
    Open(Job<I>),
    /// Something that is kept has changed.
    Save,
    /// A game that is won after a loss was taken back has ended before.
    Record {
        record: Record,
        is_first_ending: bool,
    },
    /// The player has been shown a part of this deal's solution.
    Helped(DealKey),
    /// The ladder or the mistakes of Four in a Row have changed.
    Trained(Training),
    /// A tip has been acted on or dismissed.
    TipDone(&'static str),
    Sound(Sound),
    /// A line for standard output.
    Print(&'static str),
    Copy(String),
    Toast(String),
    ShowError {
        title: &'static str,
        text: String,
    },
    HideError,
    /// Saved files that could not be used.
    ShowStoreProblems(Vec<FileError>),
    ShowPreferences {
        opens_on_bulls: bool,
    },
    /// Asks for a file to open.
    ChooseFile,
    /// For the standard error of a later launch. The controller has logged it already.
    WarnCaller(String),
    /// The same, and that launch fails.
    FailCaller(String),
    FocusBoard,
    Ask(Dialog),
    /// Asks what to do with the editor's unsaved work, and unless that is cancelled sends the input.
    SettleUnsavedWork(Box<I>),
}

/// Each is a file in `resources/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Step,
    Hooves,
    Disc,
    Key,
    Door,
    Win,
    Loss,
}

/// A dialog, with what it shows at first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    NewMaze(Recipe),
    Names {
        names: PlayerNames,
        /// The computer needs none.
        has_guest: bool,
    },
    MessagesRead(Vec<String>),
    EditMessages(Position, Vec<String>),
    Resize(Size),
    /// So many walls and items lie outside this size.
    CutOff(Size, usize),
}

impl<I: 'static> Effect<I> {
    /// The same effect, for the controller that holds the one that asked for it.
    pub fn map<J>(self, wrap: fn(I) -> J) -> Effect<J>
    where
        J: 'static,
    {
        match self {
            Self::Run(job) => Effect::Run(job.map(wrap)),
            Self::Open(job) => Effect::Open(job.map(wrap)),
            Self::SettleUnsavedWork(input) => Effect::SettleUnsavedWork(Box::new(wrap(*input))),
            Self::Save => Effect::Save,
            Self::Record {
                record,
                is_first_ending,
            } => Effect::Record {
                record,
                is_first_ending,
            },
            Self::Helped(deal) => Effect::Helped(deal),
            Self::Trained(training) => Effect::Trained(training),
            Self::TipDone(tip) => Effect::TipDone(tip),
            Self::ChooseFile => Effect::ChooseFile,
            Self::Sound(sound) => Effect::Sound(sound),
            Self::Print(line) => Effect::Print(line),
            Self::Copy(text) => Effect::Copy(text),
            Self::Toast(text) => Effect::Toast(text),
            Self::ShowError { title, text } => Effect::ShowError { title, text },
            Self::HideError => Effect::HideError,
            Self::ShowStoreProblems(problems) => Effect::ShowStoreProblems(problems),
            Self::ShowPreferences { opens_on_bulls } => Effect::ShowPreferences { opens_on_bulls },
            Self::WarnCaller(text) => Effect::WarnCaller(text),
            Self::FailCaller(text) => Effect::FailCaller(text),
            Self::FocusBoard => Effect::FocusBoard,
            Self::Ask(dialog) => Effect::Ask(dialog),
        }
    }
}
