//! The streets, and where everyone is in them.

use std::sync::Arc;

use super::{Bull, Refusal, Streets};
use crate::geometry::{Direction, Position};
use crate::play::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StreetMap {
    /// Shared between copies until one is edited, which keeps copying cheap.
    streets: Arc<Streets>,
    runner: Position,
    bulls: Vec<Bull>,
}

impl StreetMap {
    /// Puts the runner and all the bulls on the start.
    pub(super) fn new(streets: Streets, bulls: usize) -> Self {
        Self {
            runner: streets.start(),
            bulls: vec![Bull::new(streets.start()); bulls],
            streets: Arc::new(streets),
        }
    }

    pub fn streets(&self) -> &Streets {
        &self.streets
    }

    pub fn runner(&self) -> Position {
        self.runner
    }

    pub fn bulls(&self) -> &[Bull] {
        &self.bulls
    }

    pub fn bulls_on(&self, square: Position) -> usize {
        let here = self.bulls.iter().filter(|bull| bull.position() == square);
        here.count()
    }

    pub(super) fn move_runner(&mut self, way: Direction) -> Result<(), Refusal> {
        let next = self.streets.step(self.runner, way);
        self.runner = next.ok_or(Refusal::Blocked)?;
        Ok(())
    }

    pub(super) fn let_bulls_look(&mut self) {
        for bull in &mut self.bulls {
            bull.look(self.runner, &self.streets);
        }
    }

    /// Each bull in turn steps once and looks, until one reaches the runner.
    /// Every step is added to that bull's trail.
    pub(super) fn move_bulls_once(&mut self, dice: &mut Dice, trails: &mut [Vec<Position>]) {
        for (bull, trail) in self.bulls.iter_mut().zip(trails) {
            trail.extend(bull.step(&self.streets, dice));
            bull.look(self.runner, &self.streets);
            if bull.position() == self.runner {
                break;
            }
        }
    }

    pub(super) fn toggle(&mut self, square: Position) -> Result<(), Refusal> {
        let size = self.streets.size();
        if !size.contains(square) || size.is_edge(square) {
            return Err(Refusal::Edge);
        }
        if square == self.runner || self.bulls_on(square) > 0 {
            return Err(Refusal::Occupied);
        }
        Arc::make_mut(&mut self.streets).toggle(square);
        Ok(())
    }
}
