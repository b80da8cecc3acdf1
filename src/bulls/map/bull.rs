//! One bull: what it sees, what it remembers and where it goes next.

use super::Streets;
use crate::geometry::Position;
use crate::play::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bull {
    position: Position,
    /// Where it last saw the runner.
    memory: Option<Position>,
    /// Where a stray began. A bull of the herd has none.
    home: Option<Position>,
}

impl Bull {
    pub(super) fn of_the_herd(start: Position) -> Self {
        Self {
            position: start,
            memory: Some(start),
            home: None,
        }
    }

    pub(super) fn stray(home: Position) -> Self {
        Self {
            position: home,
            memory: None,
            home: Some(home),
        }
    }

    pub fn home(&self) -> Option<Position> {
        self.home
    }

    pub fn is_stray(&self) -> bool {
        self.home.is_some()
    }

    /// Whether this is a stray that has nowhere to go.
    pub fn is_resting(&self, streets: &Streets) -> bool {
        self.is_stray() && self.goal(streets).is_none()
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

    /// Picks its next step, takes it, and says where to. A bull that is walled in stays, and so
    /// does a stray that has lost him.
    pub(super) fn step(&mut self, streets: &Streets, dice: &mut Dice) -> Option<Position> {
        let next = self.pursue(streets).or_else(|| {
            self.memory = None;
            if self.is_stray() {
                return None;
            }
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

    /// Whether so many steps, none of them by chance, bring it onto a runner who stands here.
    pub fn would_gore(mut self, runner: Position, steps: usize, streets: &Streets) -> bool {
        for _ in 0..steps {
            self.look(runner, streets);
            self.position = self.pursue(streets).unwrap_or(self.position);
        }
        self.position == runner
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
