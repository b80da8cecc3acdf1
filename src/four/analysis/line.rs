//! Threats as a person sees them: three in a row, a column or a diagonal.

use crate::four::{Board, Colour, Column};
use crate::geometry::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
    Diagonal,
}

/// The plainest come first.
const STRIDES: [(Line, isize, isize); 4] = [
    (Line::Column, 1, 0),
    (Line::Row, 0, 1),
    (Line::Diagonal, 1, 1),
    (Line::Diagonal, 1, -1),
];

impl Line {
    /// The line of four that a disc of `colour` would complete in this column now.
    pub(in crate::four) fn completed(
        board: &Board,
        colour: Colour,
        column: Column,
    ) -> Option<Self> {
        let space = board.landing(column)?;
        let run = |down: isize, right: isize| {
            let step = |at: &Position| {
                let next = Position::new(
                    at.row.checked_add_signed(down)?,
                    at.col.checked_add_signed(right)?,
                );
                (Board::SIZE.contains(next) && board.disc(next) == Some(colour)).then_some(next)
            };
            std::iter::successors(step(&space), step).count()
        };
        let is_four =
            |&(_, down, right): &(Self, isize, isize)| run(down, right) + run(-down, -right) >= 3;
        STRIDES.into_iter().find(is_four).map(|(line, ..)| line)
    }

    /// Every column in which `colour` could make four now.
    pub fn threats(board: &Board, colour: Colour) -> impl Iterator<Item = (Column, Self)> {
        let threat = move |column| Some((column, Self::completed(board, colour, column)?));
        Column::ALL.into_iter().filter_map(threat)
    }
}
