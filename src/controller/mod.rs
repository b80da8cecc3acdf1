//! The games as a person plays them, without GTK.
//!
//! A controller takes an input, changes, and asks for effects. Its view says all that there is to
//! show. So whatever a player can do is tested here, with no display.
//!
//! Imports run from `app` to the games and the editor, and from those to `shared` and `view`.

mod app;
mod bulls;
mod editor;
mod four;
mod maze;
mod shared;
#[cfg(test)]
mod testing;
pub(crate) mod view;

pub(crate) use app::{
    AppController, AppInput, AppView, ChapterCard, ChapterCards, Daily, GameKind, Launch,
    LaunchError, Page, PageInput, Panel, PlayPage, PlayPart, RecordRow, Startup, about_stars,
};
pub(crate) use bulls::{BullsController, BullsInput};
pub(crate) use editor::{EditorController, EditorInput, EditorPanel, Original, Tool};
pub(crate) use four::{ChartBar, FourController, FourInput, FourPanel, ReviewStep};
pub(crate) use maze::{KeyHook, MazeController, MazeInput, MazePanel, Warnings};
pub(crate) use shared::{
    Command, Controller, CopyWhat, CoreCommand, Delay, Dialog, Effect, GameOptions, Job, PlayKey,
    Sound,
};
