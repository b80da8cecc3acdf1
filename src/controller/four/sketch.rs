//! A rack as a thumbnail.

use super::scene;
use crate::controller::view::Sketch;
use crate::four::Board;
use crate::geometry::{Position, Region, Size};

/// The side of a space, with the gap of one unit that follows it.
const UNITS: usize = 7;

pub(super) fn sketch(board: &Board) -> Sketch {
    let extent = Size::new(Board::SIZE.rows * UNITS + 1, Board::SIZE.cols * UNITS + 1);
    let mut sketch = Sketch::new("of-four", extent);
    for at in Board::SIZE.positions() {
        let area = Region {
            origin: Position::new(at.row * UNITS + 1, at.col * UNITS + 1),
            size: Size::new(UNITS - 1, UNITS - 1),
        };
        let mut classes = vec!["space"];
        classes.extend(board.disc(at).map(scene::class));
        classes.extend(board.winning_discs().contains(&at).then_some("in-four"));
        sketch.add_dot(area, classes);
    }
    sketch
}
