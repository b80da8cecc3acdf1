//! A thumbnail of a maze that is too big for the window: the part on show, and the player.

use crate::geometry::{Position, Region, Size};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Overview {
    /// The dots at the top left and the bottom right of the part on show.
    corners: [Position; 2],
    pub here: Position,
    pub words: String,
}

impl Overview {
    pub const DOTS: Size = Size::new(9, 15);

    /// None if all of the maze is on show.
    pub(in crate::controller) fn of(maze: Size, shown: Region, here: Position) -> Option<Self> {
        let dot_of = |at: Position| {
            Position::new(
                at.row * Self::DOTS.rows / maze.rows,
                at.col * Self::DOTS.cols / maze.cols,
            )
        };
        let Region { origin, size } = shown;
        let last = Position::new(origin.row + size.rows - 1, origin.col + size.cols - 1);
        (size != maze).then(|| Self {
            corners: [origin, last].map(dot_of),
            here: dot_of(here),
            words: tr!(
                "Row {row} of {rows}, column {column} of {columns}",
                row = here.row + 1,
                rows = maze.rows,
                column = here.col + 1,
                columns = maze.cols
            ),
        })
    }

    pub fn is_on_show(&self, dot: Position) -> bool {
        let [first, last] = self.corners;
        (first.row..=last.row).contains(&dot.row) && (first.col..=last.col).contains(&dot.col)
    }
}
