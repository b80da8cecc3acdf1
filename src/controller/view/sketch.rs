//! A whole board as a thumbnail: its walls as blocks, and a few dots.

use super::piece::Class;
use crate::geometry::{Position, Region, Size};
use crate::text::tr;

/// Everything is measured in units of `extent`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub extent: Size,
    pub walls: Vec<Region>,
    pub dots: Vec<Dot>,
    /// What a screen reader is told of it, if anything.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dot {
    pub area: Region,
    pub classes: Vec<Class>,
}

impl Sketch {
    /// Walls side by side become one block.
    pub fn add_wall(&mut self, wall: Region) {
        if let Some(last) = self.walls.last_mut()
            && (last.origin.row, last.size.rows) == (wall.origin.row, wall.size.rows)
            && (last.origin.col..=last.origin.col + last.size.cols).contains(&wall.origin.col)
        {
            last.size.cols = wall.origin.col + wall.size.cols - last.origin.col;
        } else {
            self.walls.push(wall);
        }
    }

    pub fn add_dot(&mut self, area: Region, classes: impl IntoIterator<Item = Class>) {
        let classes = classes.into_iter().collect();
        self.dots.push(Dot { area, classes });
    }

    /// Has a screen reader say where the player is on a board of this size.
    pub fn telling(self, here: Position, board: Size) -> Self {
        let words = tr!(
            "Row {row} of {rows}, column {column} of {columns}",
            row = here.row + 1,
            rows = board.rows,
            column = here.col + 1,
            columns = board.cols
        );
        Self { words, ..self }
    }
}
