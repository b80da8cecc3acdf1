//! What stands around the rack.

use super::players;
use super::review::{ChartBar, Review, ReviewStep};
use crate::four::{Colour, Exercise, FourGame, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FourPanel {
    /// Who has Red and who has Black, with their wins in the match.
    pub players: [String; 2],
    /// Whose turn it is, or who has won.
    pub current: Option<Colour>,
    /// What a lesson asks.
    pub task: Option<&'static str>,
    /// It is empty except in a review.
    pub chart: Vec<ChartBar>,
    /// Those that lead anywhere.
    pub steps: Vec<ReviewStep>,
}

impl FourPanel {
    pub(super) fn of(game: &FourGame, review: Option<&Review>, task: Option<&'static str>) -> Self {
        let can_take =
            |&step: &ReviewStep| review.is_some_and(|review| review.reached_by(step).is_some());
        Self {
            players: [Colour::Red, Colour::Black].map(|colour| players::chip(game, colour)),
            current: match game.board().outcome() {
                // It is hardly ever the defender's turn.
                None => Some(
                    game.exercise()
                        .map_or(game.board().to_move(), Exercise::solver),
                ),
                Some(Outcome::Win(winner)) => Some(winner),
                Some(Outcome::Tie) => None,
            },
            task,
            chart: review.map(Review::chart).unwrap_or_default(),
            steps: ReviewStep::ALL.into_iter().filter(can_take).collect(),
        }
    }
}
