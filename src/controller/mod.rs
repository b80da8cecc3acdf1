//! The games as a person plays them, without GTK.
//!
//! A command goes in, and a view and effects come out. So whatever a player can do is tested here,
//! with no display.
//!
//! Imports run from `app` to the games and the editor, and on through `game_loop`, `shared` and
//! `view` to `command`.

mod app;
pub(crate) mod bulls;
mod command;
pub(crate) mod editor;
pub(crate) mod four;
mod game_loop;
pub(crate) mod maze;
mod shared;
#[cfg(test)]
mod testing;
pub(crate) mod view;

pub(crate) use app::{
    AppController, AppView, Destination, Dialog, GameDialog, GameKind, GamePage, GamePreferences,
    Launch, LaunchError, PageKind, Panel, Printable, Startup, Worksheet, legend, play_page,
};
pub(crate) use command::{Command, PackId, PlayPart, ShelfCommand};
pub(crate) use game_loop::{Controller, GameLoop};
pub(crate) use shared::{Delay, Effect, GameOptions, Job, JobId, Sound, TextFile};
