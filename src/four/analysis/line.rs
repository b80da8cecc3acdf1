//! Threats as a person sees them: three in a row, a column or a diagonal.

use super::rack::Rack;
use crate::four::{Board, Colour, Column};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
    Diagonal,
}

impl Line {
    /// Every column in which `colour` could make four now, with the plainest line that would.
    pub fn threats(board: &Board, colour: Colour) -> impl Iterator<Item = (Column, Self)> {
        let rack = Rack::of(board);
        Column::ALL.into_iter().filter_map(move |column| {
            let four = rack.fours_completed(rack.landing(column)?, colour).next()?;
            Some((column, four.line))
        })
    }
}
