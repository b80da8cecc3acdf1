//! Four in a Row: Connect 4, red against black.

mod analysis;
mod board;
mod colour;
mod column;
mod engine;
mod game;
mod matches;
mod opponent;
mod position;
mod rack;
mod space;
mod strength;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use analysis::{
    BestMove, MoveReview, PUZZLE_LENGTHS, Puzzle, PuzzleKind, Reason, play_out,
};
pub(crate) use board::{Board, Outcome};
pub(crate) use colour::Colour;
pub(crate) use column::Column;
pub(crate) use engine::{Book, Engine, Node, Prospect, build_book};
pub(crate) use game::FourGame;
pub(crate) use matches::{Adjourned, Match, PlayerNames};
pub(crate) use opponent::{Computer, Level};
pub(crate) use position::{
    BadPosition, RackPart, is_meant_as_position, read_columns, read_moves, read_pasted_position,
    read_position, read_position_line, write_position,
};
pub(crate) use rack::{Rack, Trap};
pub(crate) use space::{Line, Space};
pub(crate) use strength::Strength;
pub(crate) use training::{
    Exercise, ExerciseSource, Goal, Ladder, Lesson, LessonPlace, Mistakes, Problem, Training,
    Verdict, lessons,
};
