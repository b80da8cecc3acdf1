//! What stands around the rack.

use super::review::{ChartBar, Review};
use crate::four::{Colour, Computer, Contest, Level, Outcome};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Opponent {
    Person,
    Computer(Level),
    Puzzle,
}

impl Opponent {
    pub(super) fn of(contest: &Contest) -> Self {
        match (contest.puzzle_length(), contest.computer()) {
            (Some(_), _) => Self::Puzzle,
            (None, Some(computer)) => Self::Computer(computer.level),
            (None, None) => Self::Person,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Person => tr!("Two Players"),
            Self::Computer(level) => level.title(),
            Self::Puzzle => tr!("Puzzle"),
        }
    }
}

/// The computer that the player chose, which a puzzle's defender is not.
pub(super) fn chosen_computer(contest: &Contest) -> Option<Computer> {
    contest
        .computer()
        .filter(|_| contest.puzzle_length().is_none())
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FourPanel {
    /// Whose turn it is, or who has won.
    pub current: Option<Colour>,
    /// It is empty except in a review.
    pub chart: Vec<ChartBar>,
}

impl FourPanel {
    pub(super) fn of(contest: &Contest, review: Option<&Review>) -> Self {
        Self {
            current: match contest.board().outcome() {
                None => Some(contest.board().to_move()),
                Some(Outcome::Win(winner)) => Some(winner),
                Some(Outcome::Tie) => None,
            },
            chart: review.map(Review::chart).unwrap_or_default(),
        }
    }
}
