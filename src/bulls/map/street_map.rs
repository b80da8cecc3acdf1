//! The streets, and where everyone is in them.

use std::sync::Arc;

use super::{Bull, Coordinate, Streets, Terrain};
use crate::bulls::Refusal;
use crate::geometry::{Direction, Grid, Position};
use crate::play::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StreetMap {
    /// Shared between copies until one is edited, which keeps copying cheap.
    coordinates: Arc<Grid<Coordinate>>,
    /// Its value is the ground under him.
    runner: Coordinate,
    bulls: Vec<Bull>,
}

impl StreetMap {
    /// Puts the runner and all the bulls on the start.
    pub(in crate::bulls) fn new(streets: Streets, bulls: usize) -> Self {
        let start = streets.start();
        Self {
            runner: streets[start],
            bulls: vec![Bull::new(start); bulls],
            coordinates: Arc::new(streets),
        }
    }

    pub fn streets(&self) -> &Streets {
        &self.coordinates
    }

    /// Every square, in reading order.
    pub fn coordinates(&self) -> impl Iterator<Item = &Coordinate> {
        self.coordinates.values()
    }

    pub fn runner(&self) -> Position {
        self.runner.position()
    }

    pub(in crate::bulls) fn is_runner_on_exit(&self) -> bool {
        self.runner.value() == Terrain::Exit
    }

    pub fn bulls(&self) -> &[Bull] {
        &self.bulls
    }

    pub fn bulls_on(&self, square: Position) -> usize {
        let here = self.bulls.iter().filter(|bull| bull.position() == square);
        here.count()
    }

    pub(in crate::bulls) fn move_runner(&mut self, way: Direction) -> Result<(), Refusal> {
        let next = self.coordinates.step(self.runner(), way);
        let next = self.coordinates[next.ok_or(Refusal::Blocked)?];
        self.runner.set_row(next.row());
        self.runner.set_col(next.col());
        self.runner.set_value(next.value());
        Ok(())
    }

    pub(in crate::bulls) fn let_bulls_look(&mut self) {
        let runner = self.runner();
        for bull in &mut self.bulls {
            bull.look(runner, &self.coordinates);
        }
    }

    /// Each bull in turn steps once and looks, until one reaches the runner.
    /// Every step is added to that bull's trail.
    pub(in crate::bulls) fn move_bulls_once(
        &mut self,
        dice: &mut Dice,
        trails: &mut [Vec<Position>],
    ) {
        let runner = self.runner();
        for (bull, trail) in self.bulls.iter_mut().zip(trails) {
            trail.extend(bull.step(&self.coordinates, dice));
            bull.look(runner, &self.coordinates);
            if bull.position() == runner {
                break;
            }
        }
    }

    pub fn may_toggle(&self, square: Position) -> Result<(), Refusal> {
        let size = self.coordinates.size();
        if !size.contains(square) || size.is_edge(square) {
            return Err(Refusal::Edge);
        }
        if square == self.runner() || self.bulls_on(square) > 0 {
            return Err(Refusal::Occupied);
        }
        Ok(())
    }

    /// Turns an inner wall into street, or an inner street into wall.
    pub(in crate::bulls) fn toggle(&mut self, square: Position) -> Result<(), Refusal> {
        self.may_toggle(square)?;
        let coordinate = &mut Arc::make_mut(&mut self.coordinates)[square];
        coordinate.set_value(match coordinate.value() {
            Terrain::Wall => Terrain::Street,
            _ => Terrain::Wall,
        });
        Ok(())
    }
}
