//! A run with its background: where the streets came from, and the way that the runner went.

use std::collections::BTreeSet;

use super::{Leg, Move, Parameters, Refusal, Run, deal, first_deal};
use crate::geometry::{Position, Size};
use crate::play::{Cancel, Cancelled, Game, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub run: Run,
    /// The map of the tour that this is.
    pub leg: Option<Leg>,
    /// Whether the run's seed and parameters deal these streets, edits apart.
    pub is_dealt: bool,
    /// Whether walls were changed before the last turn, in this run or an earlier one.
    pub was_edited: bool,
    /// The squares that differ since the last turn. Putting them back costs nothing.
    fresh_edits: BTreeSet<Position>,
    /// Where the runner stood after each turn.
    path: Vec<Position>,
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        Self {
            run,
            leg: None,
            is_dealt: false,
            was_edited: false,
            fresh_edits: BTreeSet::new(),
            path: Vec::new(),
        }
    }
}

impl From<Leg> for Attempt {
    fn from(leg: Leg) -> Self {
        Self {
            leg: Some(leg),
            ..leg.run().into()
        }
    }
}

impl Attempt {
    pub fn dealt(
        size: Size,
        parameters: Parameters,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        Ok(Self {
            is_dealt: true,
            ..deal(size, parameters, seed, cancel)?.into()
        })
    }

    /// Default streets, with no wait.
    pub fn first_dealt(choice: Seed) -> Self {
        Self {
            is_dealt: true,
            ..first_deal(choice).into()
        }
    }

    pub fn path(&self) -> &[Position] {
        &self.path
    }

    pub fn fresh_edits(&self) -> usize {
        self.fresh_edits.len()
    }

    pub fn is_edited(&self) -> bool {
        self.was_edited || self.fresh_edits() > 0
    }

    /// With other parameters it is no longer a map of the tour.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        Self {
            leg: self.leg.filter(|_| parameters == self.run.parameters()),
            is_dealt: self.is_dealt && parameters == self.run.parameters(),
            was_edited: self.is_edited(),
            ..self.run.restarted(parameters).into()
        }
    }
}

impl Game for Attempt {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        self.run.play(next)?;
        match next {
            Move::Toggle(square) => {
                if !self.fresh_edits.remove(&square) {
                    self.fresh_edits.insert(square);
                }
            }
            Move::Step(_) | Move::Wait => {
                self.was_edited = self.is_edited();
                self.fresh_edits.clear();
                self.path.push(self.run.map().runner());
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn is_free_to_undo(next: &Move) -> bool {
        matches!(next, Move::Toggle(_))
    }

    fn log_last_move(&self) {
        self.run.log_last_move();
    }
}
