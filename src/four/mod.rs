//! Four in a Row: Connect 4, red against black.

mod best_move;
mod board;
mod column;
mod contest;
mod engine;
mod line;
mod opponent;
mod position;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use best_move::{BestMove, Reason};
pub(crate) use board::{Board, Colour, Outcome};
pub(crate) use column::Column;
pub(crate) use contest::{Computer, Contest};
pub(crate) use engine::{Book, Engine, Node, Prospect, build_book};
pub(crate) use line::Line;
pub(crate) use opponent::Level;
pub(crate) use position::{read_position, write_position};
pub(crate) use puzzle::{PUZZLE_LENGTHS, puzzle};
pub(crate) use review::MoveReview;
