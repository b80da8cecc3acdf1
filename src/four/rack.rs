//! Discs without turns: where they lie, and what one more of either colour would do.
//!
//! Every question about a line or a threat is answered here. Only the engine has a flattened copy.

use super::space::{Four, ROWS};
use super::{Colour, Column, Line, Space};

/// Two threats that cannot both be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trap {
    /// Three across, with both ends ready to be played.
    OpenThree,
    /// Any other two that are ready to be played.
    Double,
    /// One that is ready to be played, and another on top of it.
    Stacked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rack([[Option<Colour>; ROWS]; Column::ALL.len()]);

impl Rack {
    pub fn with(mut self, space: Space, colour: Colour) -> Self {
        self.0[space.column.index()][space.row - 1] = Some(colour);
        self
    }

    pub fn disc(&self, space: Space) -> Option<Colour> {
        self.0[space.column.index()][space.row - 1]
    }

    pub fn landing(&self, column: Column) -> Option<Space> {
        let row = 1 + self.0[column.index()].iter().position(Option::is_none)?;
        Some(Space { column, row })
    }

    pub fn landings(&self) -> impl Iterator<Item = Space> {
        Column::ALL
            .into_iter()
            .filter_map(|column| self.landing(column))
    }

    pub fn is_playable(&self, space: Space) -> bool {
        self.landing(space.column) == Some(space)
    }

    /// The lines that a disc of `colour` in this space would complete.
    pub(super) fn fours_completed(
        &self,
        space: Space,
        colour: Colour,
    ) -> impl Iterator<Item = Four> {
        let is_owned = move |&other: &Space| other == space || self.disc(other) == Some(colour);
        space
            .fours()
            .filter(move |four| four.spaces.iter().all(is_owned))
    }

    /// A *threat* is an empty space that would give `colour` four, now or later.
    pub fn is_threat(&self, space: Space, colour: Colour) -> bool {
        self.disc(space).is_none() && self.fours_completed(space, colour).next().is_some()
    }

    pub fn playable_threats(&self, colour: Colour) -> Vec<Space> {
        let is_threat = |&space: &Space| self.is_threat(space, colour);
        self.landings().filter(is_threat).collect()
    }

    /// Every column in which `colour` could make four now, with the plainest line that would.
    pub fn winning_columns(&self, colour: Colour) -> impl Iterator<Item = (Column, Line)> {
        self.landings().filter_map(move |space| {
            let four = self.fours_completed(space, colour).next()?;
            Some((space.column, four.line))
        })
    }

    /// The new threats that a disc of `colour` in this space would make, lowest first.
    pub fn threats_made(&self, space: Space, colour: Colour) -> Vec<Space> {
        let after = self.with(space, colour);
        let mut threats: Vec<_> = space.fours().flat_map(|four| four.spaces).collect();
        threats.sort_by_key(|threat| (threat.row, threat.column));
        threats.dedup();
        threats.retain(|&other| after.is_threat(other, colour) && !self.is_threat(other, colour));
        threats
    }

    /// The trap in which `colour` has the enemy, with its two threats.
    pub fn trap(&self, colour: Colour) -> Option<(Trap, [Space; 2])> {
        if !self.playable_threats(colour.other()).is_empty() {
            return None;
        }
        match self.playable_threats(colour)[..] {
            [] => None,
            [lower] => {
                let upper = lower
                    .above()
                    .filter(|&upper| self.is_threat(upper, colour))?;
                Some((Trap::Stacked, [lower, upper]))
            }
            [left, right, ..] => {
                let is_own = |n| left.step(n, 0).and_then(|at| self.disc(at)) == Some(colour);
                let is_open = left.step(4, 0) == Some(right) && (1..4).all(is_own);
                let trap = if is_open {
                    Trap::OpenThree
                } else {
                    Trap::Double
                };
                Some((trap, [left, right]))
            }
        }
    }

    /// A trap that `colour` could set with one disc, if it were to move.
    pub fn trap_in_one(&self, colour: Colour) -> Option<(Trap, [Space; 2])> {
        self.landings()
            .find_map(|space| self.with(space, colour).trap(colour))
    }
}
