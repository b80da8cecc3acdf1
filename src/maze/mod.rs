//! Key Maze: walls and doors between squares, keys and messages on them.

mod built_in;
mod colour;
mod game;
mod layout;
mod movement;
mod player;
mod reader;
mod solve;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use built_in::BuiltIn;
pub(crate) use colour::Colour;
pub(crate) use game::{MazeGame, Refusal};
pub(crate) use layout::{Barrier, Edge, Maze};
pub(crate) use reader::{Warning, read};
pub(crate) use solve::shortest_route;
pub(crate) use square::Drawn;
