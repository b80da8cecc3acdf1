//! What the app and its games ask the window to do.

use super::job::Job;
use crate::store::FileError;

pub(crate) enum Effect {
    Run(Job),
    Sound(Sound),
    /// A line for standard output.
    Print(&'static str),
    Copy(String),
    /// Asks where to save it, and writes it there.
    Save(TextFile),
    Toast(String),
    ShowError {
        title: &'static str,
        text: String,
    },
    HideError,
    /// Saved files that could not be used.
    ShowStoreProblems(Vec<FileError>),
    /// For the standard error of a later launch. The warning is in the log already.
    WarnCaller(String),
    /// The same, and that launch fails.
    FailCaller(String),
    FocusBoard,
}

impl Effect {
    /// Logs the error too.
    pub fn file_error(title: &'static str, error: &FileError) -> Self {
        log::error!("{error}");
        let text = error.to_string();
        Self::ShowError { title, text }
    }
}

/// Each is a file in `resources/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Step,
    Hooves,
    Snort,
    Rocket,
    Disc,
    Key,
    Door,
    Win,
    Cheer,
    Finale,
    Loss,
}

pub(crate) struct TextFile {
    pub text: String,
    /// The title of the file chooser, and the name that it suggests.
    pub title: &'static str,
    pub name: &'static str,
    pub extension: &'static str,
    /// The title of the error, if the file cannot be written.
    pub failure: &'static str,
}
