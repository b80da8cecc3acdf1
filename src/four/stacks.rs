//! Discs that are piled into the columns in any order, as in a drawing or a position being set up.

use serde::{Deserialize, Serialize};

use super::{Board, Colour, Column, Rack, Space};

/// The discs in each column, from the bottom.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[Vec<Colour>; 7]")]
pub(crate) struct Stacks([Vec<Colour>; Board::SIZE.cols]);

impl From<[Vec<Colour>; Board::SIZE.cols]> for Stacks {
    fn from(mut stacks: [Vec<Colour>; Board::SIZE.cols]) -> Self {
        for stack in &mut stacks {
            stack.truncate(Board::SIZE.rows);
        }
        Self(stacks)
    }
}

impl Stacks {
    pub fn of(rack: &Rack) -> Self {
        Self(Column::ALL.map(|column| {
            let rows = 1..=Board::SIZE.rows;
            rows.map_while(|row| rack.disc(Space { column, row }))
                .collect()
        }))
    }

    pub fn column(&self, column: Column) -> &[Colour] {
        &self.0[column.index()]
    }

    pub fn disc(&self, space: Space) -> Option<Colour> {
        self.column(space.column).get(space.row - 1).copied()
    }

    pub fn count(&self, colour: Colour) -> usize {
        self.0
            .iter()
            .flatten()
            .filter(|&&disc| disc == colour)
            .count()
    }

    /// Puts a disc in this space, or with no colour takes one out. Discs fall as far as they can,
    /// and the space above a column stands for the top of it.
    pub fn with(mut self, space: Space, colour: Option<Colour>) -> Self {
        let stack = &mut self.0[space.column.index()];
        let place = space.row - 1;
        match colour {
            Some(colour) if place < stack.len() => stack[place] = colour,
            Some(colour) => stack.push(colour),
            None if place < stack.len() => drop(stack.remove(place)),
            None => drop(stack.pop()),
        }
        self.0.into()
    }
}
