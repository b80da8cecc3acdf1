//! Four in a Row: Connect 4, red against black.

mod analysis;
mod board;
mod column;
mod contest;
mod engine;
mod opponent;
mod position;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use analysis::{BestMove, Line, MoveReview, PUZZLE_LENGTHS, Reason, play_out, puzzle};
pub(crate) use analysis::{Space, Trap};
pub(crate) use board::{Board, Colour, Outcome};
pub(crate) use column::Column;
pub(crate) use contest::{Computer, Contest};
pub(crate) use engine::{Book, Engine, Node, Prospect, build_book};
pub(crate) use opponent::Level;
pub(crate) use position::{read_position, write_position};
pub(crate) use training::Goal;
