//! What stands around the rack.

use crate::controller::view::Face;
use crate::four::Colour;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FourPanel {
    /// Red's and Black's.
    pub players: [Seat; 2],
    /// Whose turn it is, or who has won.
    pub current: Option<Colour>,
    /// What a lesson asks.
    pub task: Option<&'static str>,
}

/// Who has one colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seat {
    /// In a match, it has their wins too.
    pub name: String,
    /// Only a computer has one.
    pub face: Option<Face>,
}
