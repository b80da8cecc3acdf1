//! Discs without turns, for asking what a disc of either colour would do in any space.

use crate::four::{Board, Colour, Column, Line};
use crate::geometry::Position;

const ROWS: usize = Board::SIZE.rows;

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

    pub fn is_odd(self) -> bool {
        self.row % 2 == 1
    }

    pub(super) fn above(self) -> Option<Self> {
        self.step(0, 1)
    }

    pub(super) fn below(self) -> Option<Self> {
        self.step(0, -1)
    }

    fn step(self, right: isize, up: isize) -> Option<Self> {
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

/// Two threats that cannot both be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trap {
    /// Three across, with both ends ready to be played.
    OpenThree,
    /// Any other two that are ready to be played.
    Double,
    /// One that is ready to be played, and another on top of it.
    Stacked,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rack([[Option<Colour>; ROWS]; Column::ALL.len()]);

impl Rack {
    pub fn of(board: &Board) -> Self {
        let mut rack = Self::default();
        for at in Board::SIZE.positions() {
            if let Some(colour) = board.disc(at) {
                rack = rack.with(Space::of(at), colour);
            }
        }
        rack
    }

    pub fn with(mut self, space: Space, colour: Colour) -> Self {
        self.0[space.column.index()][space.row - 1] = Some(colour);
        self
    }

    fn disc(&self, space: Space) -> Option<Colour> {
        self.0[space.column.index()][space.row - 1]
    }

    pub fn landing(&self, column: Column) -> Option<Space> {
        let row = 1 + self.0[column.index()].iter().position(Option::is_none)?;
        Some(Space { column, row })
    }

    pub fn landings(&self) -> impl Iterator<Item = Space> {
        (Column::ALL.into_iter()).filter_map(|column| self.landing(column))
    }

    pub fn is_playable(&self, space: Space) -> bool {
        self.landing(space.column) == Some(space)
    }

    /// The lines that a disc of `colour` in this space would complete.
    pub(super) fn fours_completed(
        &self,
        space: Space,
        colour: Colour,
    ) -> impl Iterator<Item = Four> {
        let is_owned = move |&other: &Space| other == space || self.disc(other) == Some(colour);
        (space.fours()).filter(move |four| four.spaces.iter().all(is_owned))
    }

    /// A *threat* is an empty space that would give `colour` four, now or later.
    pub fn is_threat(&self, space: Space, colour: Colour) -> bool {
        self.disc(space).is_none() && self.fours_completed(space, colour).next().is_some()
    }

    pub fn playable_threats(&self, colour: Colour) -> Vec<Space> {
        let is_threat = |&space: &Space| self.is_threat(space, colour);
        self.landings().filter(is_threat).collect()
    }

    /// The new threats that a disc of `colour` in this space would make, lowest first.
    pub fn threats_made(&self, space: Space, colour: Colour) -> Vec<Space> {
        let after = self.with(space, colour);
        let mut threats: Vec<_> = (space.fours().flat_map(|four| four.spaces)).collect();
        threats.sort_by_key(|threat| (threat.row, threat.column));
        threats.dedup();
        threats.retain(|&other| after.is_threat(other, colour) && !self.is_threat(other, colour));
        threats
    }

    /// The trap in which `colour` has the enemy, with its two threats.
    pub fn trap(&self, colour: Colour) -> Option<(Trap, [Space; 2])> {
        if !self.playable_threats(colour.other()).is_empty() {
            return None;
        }
        match self.playable_threats(colour)[..] {
            [] => None,
            [lower] => {
                let upper = (lower.above()).filter(|&upper| self.is_threat(upper, colour))?;
                Some((Trap::Stacked, [lower, upper]))
            }
            [left, right, ..] => {
                let is_own = |n| left.step(n, 0).and_then(|at| self.disc(at)) == Some(colour);
                let is_open = left.step(4, 0) == Some(right) && (1..4).all(is_own);
                let trap = if is_open {
                    Trap::OpenThree
                } else {
                    Trap::Double
                };
                Some((trap, [left, right]))
            }
        }
    }

    /// A trap that `colour` could set with one disc, if it were to move.
    pub fn trap_in_one(&self, colour: Colour) -> Option<(Trap, [Space; 2])> {
        (self.landings()).find_map(|space| self.with(space, colour).trap(colour))
    }
}
