//! A run cut down to what searching needs: a few bytes, copied freely, over tables that
//! make sight one comparison. A test holds its turns equal to those of [`Run`].

use std::collections::VecDeque;

use crate::bulls::{Limit, Move, Outcome, Parameters, Run, Streets, Terrain};
use crate::geometry::{Direction, Position};
use crate::play::{Dice, Seed};

/// A square's number in reading order.
pub(super) type SquareIndex = u16;

pub(super) const UNREACHABLE: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct SquareInfo {
    /// The first square of the open stretch that this one lies in, each way.
    across: SquareIndex,
    down: SquareIndex,
    /// The open neighbours, in the order of [`Direction::ALL`].
    neighbours: [SquareIndex; 4],
    neighbour_count: u8,
    row: u8,
    col: u8,
    to_exit: u16,
}

/// Everything about a run that no turn changes.
pub(super) struct MapTables {
    squares: Vec<SquareInfo>,
    cols: SquareIndex,
    pub parameters: Parameters,
}

impl MapTables {
    pub fn new(streets: &Streets, parameters: Parameters) -> Self {
        let cols = streets.size().cols as SquareIndex;
        let mut tables = Self {
            squares: Vec::new(),
            cols,
            parameters,
        };
        for at in streets.size().positions() {
            let behind = |way| {
                streets
                    .step(at, way)
                    .map(|next| tables.info(tables.square(next)))
            };
            let mut info = SquareInfo {
                across: behind(Direction::West).map_or(tables.square(at), |info| info.across),
                down: behind(Direction::North).map_or(tables.square(at), |info| info.down),
                row: at.row as u8,
                col: at.col as u8,
                to_exit: UNREACHABLE,
                ..SquareInfo::default()
            };
            for next in streets
                .open_neighbours(at)
                .filter(|_| streets.terrain(at) != Terrain::Wall)
            {
                info.neighbours[usize::from(info.neighbour_count)] = tables.square(next);
                info.neighbour_count += 1;
            }
            tables.squares.push(info);
        }
        let mut pending = VecDeque::from([(tables.square(streets.exit()), 0)]);
        while let Some((square, distance)) = pending.pop_front() {
            if tables.to_exit(square) == UNREACHABLE {
                tables.squares[usize::from(square)].to_exit = distance;
                pending.extend(
                    tables
                        .neighbours(square)
                        .iter()
                        .map(|&next| (next, distance + 1)),
                );
            }
        }
        tables
    }

    fn info(&self, square: SquareIndex) -> &SquareInfo {
        &self.squares[usize::from(square)]
    }

    fn square(&self, at: Position) -> SquareIndex {
        at.row as SquareIndex * self.cols + at.col as SquareIndex
    }

    pub fn to_exit(&self, square: SquareIndex) -> u16 {
        self.info(square).to_exit
    }

    pub fn neighbours(&self, square: SquareIndex) -> &[SquareIndex] {
        let info = self.info(square);
        &info.neighbours[..info.neighbour_count.into()]
    }

    /// Where the runner can be after one move. Waiting comes last.
    pub fn choices(&self, square: SquareIndex) -> impl Iterator<Item = SquareIndex> {
        self.neighbours(square).iter().copied().chain([square])
    }

    pub fn in_sight(&self, a: SquareIndex, b: SquareIndex) -> bool {
        let (a, b) = (self.info(a), self.info(b));
        (a.across == b.across) | (a.down == b.down)
    }

    /// The Manhattan distance, which ignores walls.
    pub fn distance(&self, a: SquareIndex, b: SquareIndex) -> u8 {
        let (a, b) = (self.info(a), self.info(b));
        a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
    }

    pub fn move_between(&self, from: SquareIndex, to: SquareIndex) -> Move {
        let position =
            |square| Position::new(self.info(square).row.into(), self.info(square).col.into());
        position(from)
            .direction_to(position(to))
            .map_or(Move::Wait, Move::Step)
    }

    /// One step along a line of sight.
    fn towards(&self, from: SquareIndex, goal: SquareIndex) -> SquareIndex {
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
pub(super) struct CompactBull {
    pub square: SquareIndex,
    goal: SquareIndex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CompactRun {
    pub runner: SquareIndex,
    pub turns: u32,
    bulls: [CompactBull; Limit::BULLS.most],
}

impl CompactRun {
    pub fn of(run: &Run, tables: &MapTables) -> Self {
        let mut bulls = [CompactBull::default(); Limit::BULLS.most];
        for (compact, bull) in bulls.iter_mut().zip(run.map().bulls()) {
            compact.square = tables.square(bull.position());
            compact.goal = bull
                .goal(run.streets())
                .map_or(compact.square, |goal| tables.square(goal));
        }
        Self {
            runner: tables.square(run.map().runner()),
            turns: run.turns() as u32,
            bulls,
        }
    }

    pub fn bulls(&self, tables: &MapTables) -> &[CompactBull] {
        &self.bulls[..tables.parameters.bulls]
    }

    /// Plays the turn in which the runner goes to `square`.
    pub fn turn(&mut self, square: SquareIndex, tables: &MapTables, dice: &mut Dice) -> Outcome {
        self.runner = square;
        self.turns += 1;
        if tables.to_exit(square) == 0 {
            return Outcome::Escaped;
        }
        let Parameters {
            bulls,
            speed,
            head_start,
        } = tables.parameters;
        let bulls = &mut self.bulls[..bulls];
        for bull in bulls
            .iter_mut()
            .filter(|bull| tables.in_sight(bull.square, square))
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
                    bull.square = tables.towards(bull.square, bull.goal);
                } else if let ways @ [_, ..] = tables.neighbours(bull.square) {
                    bull.square = ways[dice.roll(ways.len())];
                    bull.goal = bull.square;
                }
                if bull.square == square {
                    return Outcome::Gored;
                }
                if tables.in_sight(bull.square, square) {
                    bull.goal = square;
                }
            }
        }
        Outcome::Running
    }

    /// The same under the dice that a real run with this seed has.
    pub fn seeded_turn(&mut self, square: SquareIndex, tables: &MapTables, seed: Seed) -> Outcome {
        self.turn(
            square,
            tables,
            &mut Dice::new(seed, u64::from(self.turns) + 1),
        )
    }
}
