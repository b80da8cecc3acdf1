//! All that can happen to a game of Four in a Row.

use super::coach::Finding;
use crate::controller::shared::{Answer, Command};
use crate::four::{Column, Contest, Level, MoveReview};

#[derive(Clone)]
pub(crate) enum FourInput {
    Command(Command),
    /// A game from an id, and the moves to play in it.
    Begin(Contest, Vec<Column>),
    /// A pasted position, to be played on against the same opponent.
    BeginFrom(Vec<Column>),
    /// Begins a game. With none, two people play.
    ChooseOpponent(Option<Level>),
    /// The opponent who was just chosen goes on with the game before instead.
    TakeOver,
    ChangeSides,
    /// Red is to win in so many moves.
    NewPuzzle(usize),
    OpenReview,
    CloseReview,
    /// By its place in the chart.
    ReviewMove(usize),
    ReviewEarlierMistake,
    /// From the move that is under review.
    PlayOn,
    Found(Answer<Finding>),
    /// About the move with this place in the chart.
    Judged(Answer<(usize, MoveReview)>),
}
