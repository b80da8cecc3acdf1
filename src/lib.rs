//! Feria: Bull Run, Four in a Row and Key Maze, in a GNOME window or a terminal.
//!
//! Imports run one way: `ui` and `terminal` use `controller`, which uses `store`, `design` and
//! `share`, which use the games (`bulls`, `four`, `maze`), which use `pack`, `play`, `geometry`
//! and `text`. Only `ui` knows GTK. `docs/architecture.md` follows a key through all of them.

// Most controllers, saving and the like are reached only from the window. The full build
// still reports dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod bulls;
mod controller;
mod design;
mod four;
mod geometry;
mod manual;
mod maze;
mod pack;
mod play;
mod program;
mod share;
mod store;
pub mod terminal;
mod text;
#[cfg(feature = "gui")]
pub mod ui;

#[cfg(test)]
mod fuzz;
