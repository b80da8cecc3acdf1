//! A run cut down to what searching needs: a few bytes, copied freely, over tables that
//! make sight one comparison. A test holds its turns equal to those of [`Run`].

use std::collections::VecDeque;

use super::{Limit, Move, Outcome, Parameters, Run, Streets, Terrain};
use crate::geometry::{Direction, Position};
use crate::play::{Dice, Seed};

/// A square's number in reading order.
pub(super) type Square = u16;

pub(super) const UNREACHABLE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Facts {
    /// The first square of the open stretch that this one lies in, each way.
    across: Square,
    down: Square,
    /// The open neighbours, in the order of [`Direction::ALL`].
    neighbours: [Square; 4],
    ways: u8,
    row: u8,
    col: u8,
    to_exit: u16,
}

/// Everything about a run that no turn changes.
pub(super) struct Course {
    facts: Vec<Facts>,
    cols: Square,
    pub parameters: Parameters,
}

impl Course {
    pub fn new(streets: &Streets, parameters: Parameters) -> Self {
        let cols = streets.size().cols as Square;
        let mut course = Self {
            facts: Vec::new(),
            cols,
            parameters,
        };
        for at in streets.size().positions() {
            let behind = |way| {
                streets
                    .step(at, way)
                    .map(|next| course.facts(course.square(next)))
            };
            let mut facts = Facts {
                across: behind(Direction::West).map_or(course.square(at), |facts| facts.across),
                down: behind(Direction::North).map_or(course.square(at), |facts| facts.down),
                row: at.row as u8,
                col: at.col as u8,
                to_exit: UNREACHABLE,
                ..Facts::default()
            };
            for next in streets
                .open_neighbours(at)
                .filter(|_| streets.terrain(at) != Terrain::Wall)
            {
                facts.neighbours[usize::from(facts.ways)] = course.square(next);
                facts.ways += 1;
            }
            course.facts.push(facts);
        }
        let mut pending = VecDeque::from([(course.square(streets.exit()), 0)]);
        while let Some((square, distance)) = pending.pop_front() {
            if course.to_exit(square) == UNREACHABLE {
                course.facts[usize::from(square)].to_exit = distance;
                pending.extend(
                    course
                        .neighbours(square)
                        .iter()
                        .map(|&next| (next, distance + 1)),
                );
            }
        }
        course
    }

    fn facts(&self, square: Square) -> &Facts {
        &self.facts[usize::from(square)]
    }

    fn square(&self, at: Position) -> Square {
        at.row as Square * self.cols + at.col as Square
    }

    pub fn to_exit(&self, square: Square) -> u16 {
        self.facts(square).to_exit
    }

    pub fn neighbours(&self, square: Square) -> &[Square] {
        let facts = self.facts(square);
        &facts.neighbours[..facts.ways.into()]
    }

    /// Where the runner can be after one move. Waiting comes last.
    pub fn choices(&self, square: Square) -> impl Iterator<Item = Square> {
        self.neighbours(square).iter().copied().chain([square])
    }

    pub fn in_sight(&self, a: Square, b: Square) -> bool {
        let (a, b) = (self.facts(a), self.facts(b));
        (a.across == b.across) | (a.down == b.down)
    }

    /// As the crow flies along rows and columns.
    pub fn distance(&self, a: Square, b: Square) -> u8 {
        let (a, b) = (self.facts(a), self.facts(b));
        a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
    }

    pub fn move_between(&self, from: Square, to: Square) -> Move {
        let position =
            |square| Position::new(self.facts(square).row.into(), self.facts(square).col.into());
        position(from)
            .direction_to(position(to))
            .map_or(Move::Wait, Move::Step)
    }

    /// One step along a line of sight.
    fn towards(&self, from: Square, goal: Square) -> Square {
        let stride = if from.abs_diff(goal) < self.cols {
            1
        } else {
            self.cols
        };
        if goal > from {
            from + stride
        } else {
            from - stride
        }
    }
}

/// A bull that remembers nothing has its own square as its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Hunter {
    pub square: Square,
    goal: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Chase {
    pub runner: Square,
    pub turns: u32,
    bulls: [Hunter; Limit::BULLS.most],
}

impl Chase {
    pub fn of(run: &Run, course: &Course) -> Self {
        let mut bulls = [Hunter::default(); Limit::BULLS.most];
        for (hunter, bull) in bulls.iter_mut().zip(run.map().bulls()) {
            hunter.square = course.square(bull.position());
            hunter.goal = bull
                .goal(run.streets())
                .map_or(hunter.square, |goal| course.square(goal));
        }
        Self {
            runner: course.square(run.map().runner()),
            turns: run.turns() as u32,
            bulls,
        }
    }

    pub fn bulls(&self, course: &Course) -> &[Hunter] {
        &self.bulls[..course.parameters.bulls]
    }

    /// Plays the turn in which the runner goes to `square`.
    pub fn turn(&mut self, square: Square, course: &Course, dice: &mut Dice) -> Outcome {
        self.runner = square;
        self.turns += 1;
        if course.to_exit(square) == 0 {
            return Outcome::Escaped;
        }
        let Parameters {
            bulls,
            speed,
            head_start,
        } = course.parameters;
        let bulls = &mut self.bulls[..bulls];
        for bull in bulls
            .iter_mut()
            .filter(|bull| course.in_sight(bull.square, square))
        {
            bull.goal = square;
        }
        if self.turns as usize <= head_start {
            return Outcome::Running;
        }
        if bulls.iter().any(|bull| bull.square == square) {
            return Outcome::Gored;
        }
        for _ in 0..speed {
            for bull in bulls.iter_mut() {
                if bull.goal != bull.square {
                    bull.square = course.towards(bull.square, bull.goal);
                } else if let ways @ [_, ..] = course.neighbours(bull.square) {
                    bull.square = ways[dice.roll(ways.len())];
                    bull.goal = bull.square;
                }
                if bull.square == square {
                    return Outcome::Gored;
                }
                if course.in_sight(bull.square, square) {
                    bull.goal = square;
                }
            }
        }
        Outcome::Running
    }

    /// The same under the dice that a real run with this seed has.
    pub fn real_turn(&mut self, square: Square, course: &Course, seed: Seed) -> Outcome {
        self.turn(
            square,
            course,
            &mut Dice::new(seed, u64::from(self.turns) + 1),
        )
    }
}
