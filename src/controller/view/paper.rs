//! A board away from the window: as a picture, or on a page of a worksheet.

use super::scene::Scene;
use crate::geometry::Size;

/// The most squares that a picture or a page shows. On paper, each is then 2 mm wide.
pub(crate) const LARGEST_PICTURE: Size = Size::new(100, 100);

#[derive(Clone)]
pub(crate) struct Picture {
    /// The name of its game.
    pub game: &'static str,
    pub title: String,
    pub scene: Scene,
}

/// One page.
pub(crate) struct Sheet {
    pub picture: Picture,
    /// Who made it, and which pack it is from.
    pub byline: String,
    /// What to do, or how long the solution is.
    pub task: String,
    /// The moves of a solution.
    pub turns: String,
    /// Each is some squares, as `resources/gallery.txt` writes them, and what they mean.
    pub key: Vec<(Vec<String>, String)>,
    /// A maze's messages, by their numbers on the board.
    pub notes: Vec<String>,
}
