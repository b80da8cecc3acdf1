//! A run with its background: where the streets came from, and the way that the runner went.

use super::{Leg, Move, Parameters, Refusal, Run, deal};
use crate::geometry::{Position, Size};
use crate::play::{Cancel, Cancelled, Game, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub run: Run,
    /// The map of the tour that this is.
    pub leg: Option<Leg>,
    /// Whether the run's seed and parameters deal these streets, edits apart.
    pub is_dealt: bool,
    /// Whether walls were changed, in this run or an earlier one on these streets.
    pub is_edited: bool,
    /// Where the runner stood after each turn.
    path: Vec<Position>,
}

impl From<Run> for Attempt {
    fn from(run: Run) -> Self {
        Self {
            run,
            leg: None,
            is_dealt: false,
            is_edited: false,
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

    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// With other parameters it is no longer a map of the tour.
    pub fn restarted(&self, parameters: Parameters) -> Self {
        Self {
            leg: self.leg.filter(|_| parameters == self.run.parameters()),
            is_dealt: self.is_dealt && !self.is_edited && parameters == self.run.parameters(),
            is_edited: self.is_edited,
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
            Move::Toggle(_) => self.is_edited = true,
            Move::Step(_) | Move::Wait => self.path.push(self.run.map().runner()),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn log_last_move(&self) {
        self.run.log_last_move();
    }
}
