//! What stands around the rack.

use super::input::ReviewStep;
use crate::controller::view::Class;
use crate::four::Colour;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FourPanel {
    /// Who has Red and who has Black, with their wins in the match.
    pub players: [String; 2],
    /// Whose turn it is, or who has won.
    pub current: Option<Colour>,
    /// What a lesson asks.
    pub task: Option<&'static str>,
    /// It is empty except in a review.
    pub chart: Vec<ChartBar>,
    /// Those that lead anywhere.
    pub steps: Vec<ReviewStep>,
}

/// One move in the chart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChartBar {
    pub classes: Vec<Class>,
    pub words: String,
}
