//! All that can happen to a game of Four in a Row.

use super::coach::Finding;
use super::ghosts::GhostNews;
use super::review::{ReviewNews, ReviewStep};
use crate::controller::shared::{Answer, Command};
use crate::controller::view::FourChoice;
use crate::four::{Column, FourGame, PlayerNames};
use crate::play::Date;

#[derive(Clone)]
pub(crate) enum FourInput {
    Command(Command),
    Choose(FourChoice),
    /// A game from an id, and the moves to play in it.
    Begin(Box<FourGame>, Vec<Column>),
    /// A pasted position, to be played on against the same opponent.
    BeginFrom(Vec<Column>),
    SetNames(PlayerNames),
    Today(Date),
    StepReview(ReviewStep),
    /// By its place in the chart.
    ReviewMove(usize),
    /// From the move that is under review.
    PlayOn,
    CloseReview,
    Found(Answer<Finding>),
    Reviewed(Answer<ReviewNews>),
    Ghosts(Answer<GhostNews>),
}

impl From<FourChoice> for FourInput {
    fn from(choice: FourChoice) -> Self {
        Self::Choose(choice)
    }
}
