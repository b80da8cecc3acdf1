//! The engine's answers in a player's terms: hints, reviews and puzzles.

mod best_move;
mod play_out;
mod puzzle;
mod reasons;
mod review;
mod scores;

pub(crate) use best_move::BestMove;
pub(crate) use play_out::{best_line, play_out};
pub(crate) use puzzle::{PUZZLE_LENGTHS, Puzzle, PuzzleKind};
pub(crate) use reasons::Reason;
pub(crate) use review::{KeyMove, MoveReview, Review, Slip};
pub(crate) use scores::{ColumnScores, Scores};
