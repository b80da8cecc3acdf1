//! Four in a Row: Connect 4, red against black.

mod board;
mod column;

pub(crate) use board::{Board, Colour, Outcome, Refusal};
pub(crate) use column::Column;
