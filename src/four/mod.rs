//! Four in a Row: Connect 4, red against black.

mod board;
mod column;
mod engine;
mod position;

pub(crate) use board::{Board, Colour, Outcome};
pub(crate) use column::Column;
pub(crate) use engine::{Book, Engine, Node, build_book};
pub(crate) use position::read_position;
