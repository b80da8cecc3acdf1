//! A whole board as a thumbnail: thin walls in one colour, and dots for all else.

use super::piece::Class;
use super::place::Place;
use crate::geometry::{Position, Region, Size};
use crate::text::tr;

/// Everything is measured in units of `extent`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub extent: Size,
    /// Its game, and where it is set.
    pub classes: Vec<Class>,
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
    pub fn new(game: Class, extent: Size) -> Self {
        Self {
            extent,
            classes: vec![game],
            ..Self::default()
        }
    }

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

    /// A dot for each run of alike squares in a row. `units` is the area of some squares.
    pub fn add_blocks(
        &mut self,
        board: Size,
        kind: impl Fn(Position) -> Option<Vec<Class>>,
        units: impl Fn(Region) -> Region,
    ) {
        let kinds = Vec::from_iter(board.positions().map(|at| (at, kind(at))));
        for run in kinds.chunk_by(|(a, one), (b, other)| a.row == b.row && one == other) {
            if let (origin, Some(kind)) = run[0].clone() {
                let size = Size::new(1, run.len());
                self.add_dot(
                    units(Region { origin, size }),
                    ["block"].into_iter().chain(kind),
                );
            }
        }
    }

    pub fn add_place(&mut self, place: &Place, units: impl Fn(Region) -> Region) {
        self.classes.extend(&place.classes);
        for landmark in &place.landmarks {
            self.add_dot(units(landmark.area), ["landmark", landmark.name]);
        }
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
