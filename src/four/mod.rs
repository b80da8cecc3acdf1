//! Four in a Row: Connect 4, red against black.

mod analysis;
mod board;
mod colour;
mod column;
mod engine;
mod game;
mod matches;
mod opponent;
mod past_game;
mod players;
mod position;
mod rack;
mod rivalries;
mod space;
mod stacks;
mod strength;
mod study;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use analysis::{
    BestMove, ColumnScores, KeyMove, MoveReview, PUZZLE_LENGTHS, Puzzle, PuzzleKind, Reason,
    Review, Scores, Slip, best_line, play_out,
};
pub(crate) use board::{Board, Outcome};
pub(crate) use colour::Colour;
pub(crate) use column::Column;
pub(crate) use engine::{Book, Engine, Node, Prospect, Score, build_book};
pub(crate) use game::FourGame;
pub(crate) use matches::{Adjourned, Match, MatchScore};
pub(crate) use opponent::{Computer, Level};
pub(crate) use past_game::PastGame;
pub(crate) use players::{PlayerNames, Players};
pub(crate) use position::{
    BadPosition, PositionLine, RackPart, find_order, is_meant_as_position, read_columns,
    read_moves, read_pasted_position, read_position, read_position_line, write_position,
};
pub(crate) use rack::{Rack, Trap};
pub(crate) use rivalries::Rivalries;
pub(crate) use space::{Line, Space};
pub(crate) use stacks::Stacks;
pub(crate) use strength::Strength;
pub(crate) use study::{Place, Study, StudyMove};
pub(crate) use training::{
    Exercise, ExerciseSource, Goal, Ladder, Lesson, LessonPlace, Mistakes, Problem, Training,
    Verdict, lessons,
};
