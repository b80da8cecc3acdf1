//! One bull: what it sees, what it remembers and where it goes next.

use super::Streets;
use crate::geometry::Position;
use crate::play::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bull {
    position: Position,
    /// Where it last saw the runner.
    memory: Option<Position>,
}

impl Bull {
    pub(super) fn new(start: Position) -> Self {
        Self {
            position: start,
            memory: Some(start),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn sees(&self, runner: Position, streets: &Streets) -> bool {
        streets.in_sight(self.position, runner)
    }

    pub(super) fn look(&mut self, runner: Position, streets: &Streets) {
        if self.sees(runner, streets) {
            self.memory = Some(runner);
        }
    }

    /// Picks its next step, takes it, and says where to. A bull that is walled in stays.
    pub(super) fn step(&mut self, streets: &Streets, dice: &mut Dice) -> Option<Position> {
        let next = self.pursue(streets).or_else(|| {
            self.memory = None;
            self.wander(streets, dice)
        })?;
        self.position = next;
        Some(next)
    }

    /// The remembered square, while the bull still has a clear way to go there.
    pub fn goal(&self, streets: &Streets) -> Option<Position> {
        self.memory
            .filter(|&goal| goal != self.position && streets.in_sight(self.position, goal))
    }

    fn pursue(&self, streets: &Streets) -> Option<Position> {
        streets.step(
            self.position,
            self.position.direction_to(self.goal(streets)?)?,
        )
    }

    fn wander(&self, streets: &Streets, dice: &mut Dice) -> Option<Position> {
        match streets.open_neighbours(self.position).count() {
            0 => None,
            ways => streets.open_neighbours(self.position).nth(dice.roll(ways)),
        }
    }
}
