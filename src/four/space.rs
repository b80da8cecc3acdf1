//! The spaces of the rack, and the lines of four that pass through them.

use super::Column;
use crate::geometry::Position;

pub(super) const ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
    Diagonal,
}

/// A space as players name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    pub column: Column,
    /// Counting from 1 at the bottom.
    pub row: usize,
}

impl Space {
    pub fn of(at: Position) -> Self {
        Self {
            column: Column::ALL[at.col],
            row: ROWS - at.row,
        }
    }

    /// Counting from the top, as a grid does.
    pub fn position(self) -> Position {
        Position::new(ROWS - self.row, self.column.index())
    }

    pub fn is_odd(self) -> bool {
        self.row % 2 == 1
    }

    pub(super) fn above(self) -> Option<Self> {
        self.step(0, 1)
    }

    pub(super) fn below(self) -> Option<Self> {
        self.step(0, -1)
    }

    pub(super) fn step(self, right: isize, up: isize) -> Option<Self> {
        let column = Column::new(self.column.index().checked_add_signed(right)?)?;
        let row = self.row.checked_add_signed(up)?;
        (1..=ROWS).contains(&row).then_some(Self { column, row })
    }

    /// Every line of four that passes through the space, the plainest first.
    pub(super) fn fours(self) -> impl Iterator<Item = Four> {
        let directions = [
            (Line::Column, 0, 1),
            (Line::Row, 1, 0),
            (Line::Diagonal, 1, 1),
            (Line::Diagonal, 1, -1),
        ];
        directions.into_iter().flat_map(move |(line, right, up)| {
            (-3..=0).filter_map(move |start: isize| {
                let nth = |n: isize| self.step((start + n) * right, (start + n) * up);
                let spaces = [nth(0)?, nth(1)?, nth(2)?, nth(3)?];
                Some(Four { line, spaces })
            })
        })
    }
}

/// Four spaces in a line, whatever is in them.
#[derive(Clone, Copy)]
pub(super) struct Four {
    pub line: Line,
    pub spaces: [Space; 4],
}
