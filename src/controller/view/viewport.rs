//! How much of a large maze is on show.

use crate::geometry::{Position, Region, Size};

/// How much is shown each way, in percent of what is comfortable.
const ZOOMS: [usize; 4] = [165, 100, 65, 40];
const USUAL_ZOOM: usize = 1;
const FEWEST_SQUARES: usize = 3;

pub(in crate::controller) struct Viewport {
    /// The squares that fit comfortably.
    room: Size,
    /// An index into the zooms.
    zoom: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            room: Size::new(FEWEST_SQUARES, FEWEST_SQUARES),
            zoom: USUAL_ZOOM,
        }
    }
}

impl Viewport {
    pub fn resize(&mut self, room: Size) {
        self.room = room;
    }

    pub fn zoom(&mut self, steps: isize) {
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
    }

    pub fn around(&self, centre: Position, extent: Size) -> Region {
        let zoomed = |squares: usize| (squares * ZOOMS[self.zoom] / 100).max(FEWEST_SQUARES);
        let room = Size::new(zoomed(self.room.rows), zoomed(self.room.cols));
        Region::around(centre, room, extent)
    }
}
