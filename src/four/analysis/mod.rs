//! The engine's answers in a player's terms: hints, reviews and puzzles.

mod best_move;
mod line;
mod play_out;
mod puzzle;
mod rack;
mod reasons;
mod review;

pub(crate) use best_move::BestMove;
pub(crate) use line::Line;
pub(crate) use play_out::play_out;
pub(crate) use puzzle::{PUZZLE_LENGTHS, Puzzle, PuzzleKind};
pub(crate) use rack::{Rack, Space, Trap};
pub(crate) use reasons::Reason;
pub(crate) use review::MoveReview;
