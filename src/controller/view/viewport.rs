//! How much of a large board is on show.

use super::Zoom;
use crate::geometry::{Position, Region, Size};

/// How much is shown each way, in percent of what is comfortable.
const ZOOMS: [usize; 4] = [165, 100, 65, 40];
const USUAL_ZOOM: usize = 1;
const FEWEST_SQUARES: usize = 3;

/// The space for a board, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Room {
    /// The largest board that is still legible when all of it is shown.
    pub whole: Size,
    /// What is comfortable to show of a larger one.
    pub part: Size,
}

impl From<Size> for Room {
    fn from(size: Size) -> Self {
        Self {
            whole: size,
            part: size,
        }
    }
}

pub(in crate::controller) struct Viewport {
    room: Room,
    /// An index into the zooms.
    zoom: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            room: Room::default(),
            zoom: USUAL_ZOOM,
        }
    }
}

impl Viewport {
    pub fn resize(&mut self, room: Room) {
        self.room = room;
    }

    pub fn zoom(&mut self, steps: isize) {
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
    }

    pub fn around(&self, centre: Position, extent: Size) -> Region {
        if self.zoom <= USUAL_ZOOM && extent.fits_in(self.room.whole) {
            return Region::whole(extent);
        }
        self.part_around(centre, extent)
    }

    /// The ways of zooming that would change what `around` shows.
    pub fn useful_zooms(&self, extent: Size) -> Zoom {
        let shown_at = |zoom| {
            Self { zoom, ..*self }
                .around(Position::new(0, 0), extent)
                .size
        };
        let is_useful = |furthest| shown_at(furthest) != shown_at(self.zoom);
        match (is_useful(ZOOMS.len() - 1), is_useful(0)) {
            (true, true) => Zoom::Both,
            (true, false) => Zoom::In,
            (false, true) => Zoom::Out,
            (false, false) => Zoom::Neither,
        }
    }

    /// In squares of a comfortable size, even if smaller ones would show the whole board.
    pub fn part_around(&self, centre: Position, extent: Size) -> Region {
        let zoomed = |squares: usize| (squares * ZOOMS[self.zoom] / 100).max(FEWEST_SQUARES);
        let Size { rows, cols } = self.room.part;
        Region::around(centre, Size::new(zoomed(rows), zoomed(cols)), extent)
    }
}
