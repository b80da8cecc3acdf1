//! The streets, and where everyone is in them.

use std::sync::Arc;

use super::{Bull, Coordinate, Streets, Terrain};
use crate::bulls::{Limit, Refusal};
use crate::geometry::{Direction, Grid, Position};
use crate::play::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StreetMap {
    /// Shared between copies until one is edited, which keeps copying cheap.
    coordinates: Arc<Grid<Coordinate>>,
    /// Its value is the ground under him.
    runner: Coordinate,
    /// The herd, and then the strays in the reading order of their homes.
    bulls: Vec<Bull>,
}

impl StreetMap {
    /// Puts the runner and the herd on the start, and each stray on its home.
    pub(in crate::bulls) fn new(streets: Streets, herd: usize) -> Self {
        let start = streets.start();
        let mut bulls = vec![Bull::of_the_herd(start); herd];
        bulls.extend(streets.stray_homes().map(Bull::stray));
        Self {
            runner: streets[start],
            bulls,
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

    pub fn strays(&self) -> impl Iterator<Item = &Bull> {
        self.bulls.iter().filter(|bull| bull.is_stray())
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

    fn check_is_free(&self, square: Position) -> Result<(), Refusal> {
        let size = self.coordinates.size();
        if !size.contains(square) || size.is_edge(square) {
            return Err(Refusal::Edge);
        }
        if square == self.runner() || self.bulls_on(square) > 0 {
            return Err(Refusal::Occupied);
        }
        Ok(())
    }

    pub fn may_toggle(&self, square: Position) -> Result<(), Refusal> {
        self.check_is_free(square)?;
        if self.coordinates.terrain(square) == Terrain::StrayHome {
            return Err(Refusal::StrayHome);
        }
        Ok(())
    }

    /// Turns an inner wall into street, or an inner street into wall.
    pub(in crate::bulls) fn toggle(&mut self, square: Position) -> Result<(), Refusal> {
        self.may_toggle(square)?;
        let terrain = match self.coordinates.terrain(square) {
            Terrain::Wall => Terrain::Street,
            _ => Terrain::Wall,
        };
        self.build(square, terrain);
        Ok(())
    }

    /// The number of the stray that stands on this square, or else of the one that began there.
    pub fn stray_of(&self, square: Position) -> Option<usize> {
        let stands_here = |bull: &Bull| bull.is_stray() && bull.position() == square;
        let began_here = |bull: &Bull| bull.home() == Some(square);
        self.bulls
            .iter()
            .position(stands_here)
            .or_else(|| self.bulls.iter().position(began_here))
    }

    /// Gives its number among the bulls.
    pub(in crate::bulls) fn add_stray(&mut self, home: Position) -> Result<usize, Refusal> {
        self.check_is_free(home)?;
        if self.coordinates.terrain(home) == Terrain::Wall {
            return Err(Refusal::StrayInWall);
        }
        if self.strays().count() == Limit::MOST_STRAYS {
            return Err(Refusal::TooManyStrays);
        }
        self.build(home, Terrain::StrayHome);
        let number = self.bulls.partition_point(|bull| bull.home() < Some(home));
        self.bulls.insert(number, Bull::stray(home));
        Ok(number)
    }

    pub(in crate::bulls) fn remove_stray(&mut self, number: usize) -> Result<(), Refusal> {
        if self.bulls.len() == 1 {
            return Err(Refusal::LastBull);
        }
        if let Some(home) = self.bulls.remove(number).home() {
            self.build(home, Terrain::Street);
        }
        Ok(())
    }

    fn build(&mut self, square: Position, terrain: Terrain) {
        Arc::make_mut(&mut self.coordinates).set_terrain(square, terrain);
    }
}
