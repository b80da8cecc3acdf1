//! Four in a Row: Connect 4, red against black.

mod board;
mod column;

pub(crate) use board::{Board, Colour, Outcome};
pub(crate) use column::Column;
