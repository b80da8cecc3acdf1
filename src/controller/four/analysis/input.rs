//! The clicks and buttons of the analysis board.

use crate::controller::command::Input;
use crate::four::{Colour, Column, Place, Study};
use crate::geometry::{Direction, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnalysisInput {
    /// Brings the board on show as it was left.
    Show,
    Open(Box<Study>),
    Click(Position),
    /// The pointer has come over a column.
    Point(Column),
    Step(Step),
    GoTo(Place),
    /// Lists the best play from here, and plays its first disc.
    BestLine,
    LeaveVariation,
    RemoveVariation(usize),
    PlayFromHere,

    SetUp,
    ChooseTool(Tool),
    ClearRack,
    FinishSetUp,
}

impl Input for AnalysisInput {
    fn plays(&self) -> bool {
        !matches!(self, Self::Point(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Start,
    EarlierSlip,
    Earlier,
    Later,
    LaterSlip,
    End,
}

impl Step {
    pub const ALL: [Self; 6] = [
        Self::Start,
        Self::EarlierSlip,
        Self::Earlier,
        Self::Later,
        Self::LaterSlip,
        Self::End,
    ];
}

impl From<Direction> for Step {
    fn from(arrow: Direction) -> Self {
        match arrow {
            Direction::North => Self::EarlierSlip,
            Direction::West => Self::Earlier,
            Direction::East => Self::Later,
            Direction::South => Self::LaterSlip,
        }
    }
}

/// What a click does while a position is being set up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Red,
    Black,
    Erase,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Red, Self::Black, Self::Erase];

    pub(super) fn colour(self) -> Option<Colour> {
        match self {
            Self::Red => Some(Colour::Red),
            Self::Black => Some(Colour::Black),
            Self::Erase => None,
        }
    }
}
