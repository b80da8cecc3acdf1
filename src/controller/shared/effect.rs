//! What the app and its games ask the window to do.

use std::path::PathBuf;

use super::job::Job;
use crate::controller::view::Picture;
use crate::store::FileError;

pub(crate) enum Effect {
    Run(Job),
    /// A job that changes files. It waits its turn, and is finished even if the app is closed.
    Write(Job),
    Sound(Sound),
    /// A line for standard output.
    Print(&'static str),
    Copy(String),
    /// Asks where to save it, and writes it there.
    Save(TextFile),
    SavePicture(Picture),
    CopyPicture(Picture),
    Trash(PathBuf),
    /// Opens it in the file manager.
    ShowFolder(PathBuf),
    Toast(String),
    ShowError {
        title: String,
        lines: Vec<String>,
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
    pub fn file_error(title: &str, error: &FileError) -> Self {
        log::error!("{error}");
        let lines = vec![error.to_string()];
        Self::ShowError {
            title: title.into(),
            lines,
        }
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
    /// The name that the file chooser suggests.
    pub name: String,
    pub extension: &'static str,
}
