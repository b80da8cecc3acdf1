//! The clicks, buttons and dialog of Four in a Row.

use crate::controller::command::Input;
use crate::four::{Colour, Column, Level, Match, PlayerNames};
use crate::geometry::Direction;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FourInput {
    Drop(Column),
    /// The pointer has come over a column.
    Point(Column),
    /// A pasted position, to be played on against the same opponent.
    BeginFrom(Vec<Column>),

    /// Begins a match. With none, two people play.
    Opponent(Option<Level>),
    /// The opponent who was just chosen goes on with these moves. The person keeps this colour.
    TakeOver(Colour, Vec<Column>),
    /// Goes on with the match that the choice of an opponent has just ended.
    ReturnTo(Match),
    ChangeSides,
    /// The game that was adjourned, or else the next, in which the players have swapped colours.
    Rematch,
    AskForNames,
    SetNames(PlayerNames),

    /// A win in so many moves.
    Puzzle(usize),
    SavingPuzzle,
    Ladder,
    Mistakes,
    /// Another of the kind that is on the rack, or what follows in a lesson.
    NextExercise,
    /// Takes back the wrong move.
    Retry,
    ShowSolution,
    ShowRestOfLine,

    Review,
    StepReview(ReviewStep),
    /// By its place in the chart.
    ReviewMove(usize),
    FindBetterMove,
    TellBetterMove,
    /// Plays out what follows from the better move.
    ShowBetterLine,
    /// The same for the move that was played.
    ShowPlayedLine,
    /// From the move that is under review.
    PlayOn,
    CloseReview,
}

impl Input for FourInput {
    fn plays(&self) -> bool {
        !matches!(self, Self::Point(_) | Self::SetNames(_))
    }
}

/// The form for the players' names.
#[derive(Debug, PartialEq)]
pub(crate) struct NamesDialog {
    pub names: PlayerNames,
    /// The computer needs no name.
    pub has_guest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewStep {
    EarlierMistake,
    Earlier,
    Later,
    LaterMistake,
}

impl ReviewStep {
    pub const ALL: [Self; 4] = [
        Self::EarlierMistake,
        Self::Earlier,
        Self::Later,
        Self::LaterMistake,
    ];
}

impl From<Direction> for ReviewStep {
    fn from(arrow: Direction) -> Self {
        match arrow {
            Direction::North => Self::EarlierMistake,
            Direction::West => Self::Earlier,
            Direction::East => Self::Later,
            Direction::South => Self::LaterMistake,
        }
    }
}
