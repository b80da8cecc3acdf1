//! The clicks, buttons and dialogs of Four in a Row.

use crate::controller::command::Input;
use crate::four::{Colour, Column, Level, PlayerNames, Players};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FourInput {
    Drop(Column),
    /// The pointer has come over a column.
    Point(Column),
    /// A position from the analysis board, to be played on against this computer. With none, it is
    /// against the match's opponent.
    BeginFrom(Vec<Column>, Option<Level>),
    /// Takes the position in hand to the analysis board.
    Analyse,

    /// Begins a match, or goes on with theirs if it is the one in hand.
    Match(Players),
    /// The players who were just chosen go on with these moves. The host keeps this colour.
    TakeOver(Colour, Vec<Column>),
    ChangeSides,
    /// The game that was adjourned, or else the next, in which the players have swapped colours.
    Rematch,
    AskForNames,
    SetNames(PlayerNames),
    AskForNewPair,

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

    PastGames(PastGamesInput),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PastGamesInput {
    /// By its place, counting from the oldest.
    Delete(usize),
    /// Brings back the one that was deleted last.
    Restore,
    AskToDeleteAll,
    DeleteAll,
    Export,
}

impl Input for FourInput {
    fn plays(&self) -> bool {
        !matches!(
            self,
            Self::Point(_)
                | Self::AskForNames
                | Self::SetNames(_)
                | Self::AskForNewPair
                | Self::PastGames(_)
        )
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum FourDialog {
    Names(NamesDialog),
    /// The names of two people who are about to begin a match.
    NewPair,
    DeleteAllGames,
}

#[derive(Debug, PartialEq)]
pub(crate) struct NamesDialog {
    pub names: PlayerNames,
    /// The computer needs no name.
    pub has_guest: bool,
}
